// A Roll20 Mod for "PTR 2e Gear 1.1". Use it with the sheet that was built with it.
(function(){
"use strict";
const wide=typeof BigInt==="function"?BigInt:Number;
const isPlain=(x)=>typeof x==="number";
const top=(x)=>(isPlain(x)?wide(x):x.n);
const bottom=(x)=>(isPlain(x)?wide(1):x.d);
const powerOfTen=(places)=>wide("1"+"0".repeat(places));
const isWhole=Number.isSafeInteger;
function gcd(a,b){
	while(b)[a,b]=[b,a%b];
	return a<0?-a:a;
}
function ratio(n,d){
	if(!d)return 0;
	const common=d<0?-gcd(n,d):gcd(n,d);
	const exact={n:n/common,d:d/common};
	return Number(exact.d)===1&&isWhole(Number(exact.n))?Number(exact.n):exact;
}
const bothWhole=(a,b)=>isPlain(a)&&isPlain(b);
function add(a,b){
	if(bothWhole(a,b)&&isWhole(a+b))return a+b;
	return ratio(top(a)*bottom(b)+top(b)*bottom(a),bottom(a)*bottom(b));
}
function multiply(a,b){
	if(bothWhole(a,b)&&isWhole(a*b))return a*b;
	return ratio(top(a)*top(b),bottom(a)*bottom(b));
}
const negate=(x)=>multiply(x,-1);
const subtract=(a,b)=>add(a,negate(b));
const divide=(a,b)=>ratio(top(a)*bottom(b),bottom(a)*top(b));
const modulo=(a,b)=>(b?subtract(a,multiply(b,floor(divide(a,b)))):0);
const compare=(a,b)=>(bothWhole(a,b)?a-b:Number(top(subtract(a,b))));
const lower=(a,b)=>(compare(a,b)<=0?a:b);
const higher=(a,b)=>(compare(a,b)>=0?a:b);
const clamp=(x,least,most)=>higher(least,lower(x,most));
const abs=(x)=>higher(x,negate(x));
const ceil=(x)=>negate(floor(negate(x)));
function floor(x){
	return isPlain(x)?x:ratio(x.n-(((x.n%x.d)+x.d)%x.d),x.d);
}
function round(x,places){
	if(isPlain(x))return x;
	const scale=Number(powerOfTen(clamp(places,0,12)));
	return divide(floor(add(multiply(x,scale),divide(1,2))),scale);
}
const withPlainMinus=(text)=>text.replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g,"-");
function readNumber(text){
	const tidy=withPlainMinus(text.trim());
	const parts=tidy.length<=40&&/^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(tidy);
	if(!parts)return undefined;
	const shift=Number(parts[4]||0)-parts[3].length;
	return ratio(wide(parts[1]+parts[2]+parts[3])*powerOfTen(Math.max(shift,0)),powerOfTen(Math.max(-shift,0)));
}
function digits(x){
	if(isPlain(x))return String(x);
	let[places,rest]=[0,x.d];
	for(;gcd(rest,wide(10))>1;places++)rest/=gcd(rest,wide(10));
	if(rest>1)return digits(round(x,4));
	const scaled=String((top(abs(x))*powerOfTen(places))/x.d).padStart(places+1,"0");
	const point=scaled.length-places;
	return(x.n<0?"-":"")+scaled.slice(0,point)+(places?"."+scaled.slice(point):"");
}
function same(a,b){
	if(Array.isArray(a))return a.length===b.length&&a.every((item,index)=>same(item,b[index]));
	return a===b||Boolean(a&&b&&a.d&&a.n===b.n&&a.d===b.d);
}
const truth=(value)=>Boolean(Array.isArray(value)?value.length:value);
const among=(item,items)=>items.some((other)=>same(item,other));
const sum=(items)=>items.reduce(add,0);
const lowest=(items)=>(items.length?items.reduce(lower):0);
const highest=(items)=>(items.length?items.reduce(higher):0);
const nth=(items,n,blank)=>(n>=1&&n<=items.length?items[n-1]:blank);
const unique=(items)=>items.filter((item,index)=>!among(item,items.slice(0,index)));
const signed=(x)=>(compare(x,0)<0?"":"+")+digits(x);
const foldText=(text)=>(text.match(/[^ \t\r\n\xa0]+/g)||[]).join(" ").toLowerCase();
const otherwise=(value,fallback)=>(truth(value)?value:fallback());
const fieldOf=(row,name,blank)=>(row&&name?row.get(name):blank);
const memberFor=(key,keys,ids)=>ids[keys.indexOf(key)]||"";
function table(columns,rows){
	const byId=new Map(rows.map((row)=>[row[0],row]));
	return{
		ids:rows.slice(1).map(([id])=>id),
		has:(id)=>Boolean(id)&&byId.has(id),
		cell:(id,column)=>(byId.get(id)||rows[0])[columns.indexOf(column)],
	};
}
const MOST_EXPLOSIONS=20;
const MOST_ROUNDS=20;
const CLAUSE="(?:!!?|ro?)(?:[<>=]?\\d{1,7})?|[kd][hl][1-9]\\d{0,2}|[<>=]\\d{1,7}";
function clausesOf(suffix){
	const found=suffix.split("[")[0].match(new RegExp(CLAUSE,"g"))||[];
	const bySort={};
	for(const clause of found)bySort[{"!":"explode",r:"reroll",k:"keep",d:"keep"}[clause[0]]||"success"]=clause;
	return Object.keys(bySort).length===found.length?bySort:null;
}
function facesTest(clause,otherwise){
	if(!clause)return()=>false;
	const[,sign,number]=/([<>]?)(\d+)/.exec(clause)||["","",otherwise];
	return(face)=>face===Number(number)||sign===(face>number?">":"<");
}
function keepAndCount(dice,{keep,success}){
	const kept=dice.filter((die)=>!die.isRerolled);
	if(keep){
		const[way,count]=[/kh|dl/.test(keep)?-1:1,Number(keep.slice(2))];
		kept.sort((a,b)=>way*(a.value-b.value)||dice.indexOf(a)-dice.indexOf(b));
		const dropped=kept.splice(keep[0]==="k"?count:Math.max(0,kept.length-count));
		dropped.forEach((die)=>(die.isDropped=true));
	}
	kept.forEach((die)=>(die.isSuccess=facesTest(success)(die.value)));
	const total=success?kept.filter((die)=>die.isSuccess).length:sum(kept.map((die)=>die.value));
	return{total,dice,kept:kept.map((die)=>die.value),dropped:dice.filter((die)=>die.isDropped).map((die)=>die.value)};
}
function compounded(chain){
	const parts=chain.filter((die)=>!die.isRerolled).map((die)=>die.value);
	return chain.filter((die)=>die.isRerolled).concat({value:sum(parts),isExploded:parts.length>1});
}
function settle(number,sides,suffix,plain){
	const clauses=clausesOf(suffix);
	const lowest=suffix[0]==="F"?-1:1;
	const[highest,isOnce]=[lowest+sides-1,/^ro/.test(clauses.reroll||"")];
	const[asksReroll,explodes]=[facesTest(clauses.reroll,lowest),facesTest(clauses.explode,highest)];
	const rerolls=(face)=>asksReroll(face)&&(isOnce||!asksReroll(lowest)||!asksReroll(highest));
	const chains=Array.from({length:number},()=>[]);
	for(let[pending,round]=[chains,0];pending.length;round++){
		const standing=round>=MOST_ROUNDS&&Array.from({length:sides},(_,place)=>lowest+place).filter((face)=>isOnce||!rerolls(face));
		const faces=plain(pending.length,standing?standing.length:sides);
		pending=pending.filter((chain,place)=>{
			const value=standing?standing[faces[place]-1]:faces[place]+lowest-1;
			const isRerolled=rerolls(value)&&!(isOnce&&chain.length&&chain[chain.length-1].isRerolled);
			const isExploded=!isRerolled&&explodes(value)&&chain.filter((die)=>die.isExploded).length<MOST_EXPLOSIONS;
			chain.push({value,isRerolled,isExploded});
			return isRerolled||isExploded;
		});
	}
	return keepAndCount([].concat(...chains.map((chain)=>(/^!!/.test(clauses.explode||"")?compounded(chain):chain))),clauses);
}
const spellHandful=(number,sides,suffix)=>`${number}d${suffix[0] === "F" ? "" : sides}${suffix}`;
const LARGEST=1e15-1;
function numberType(trim){
	const type={
		numeric:true,
		complaint:"Not a number",
		trim,
		fit:(x,{min=-LARGEST,max=LARGEST})=>clamp(trim(x),min,max),
		read(text,field){
			const x=readNumber(text);
			return x===undefined?x:type.fit(x,field);
		},
		isPastLimit:(text,field)=>compare(trim(readNumber(text)),type.read(text,field)),
	};
	return type;
}
const INTEGER=numberType(floor);
const NUMBER=numberType((x)=>round(x,12));
const TEXT={read:(text)=>text};
const BOOLEAN={
	read:(text)=>(text?/^(1|true|on|yes)$/i.test(text):undefined),
	check:(text)=>/^(1|0|true|false)$/i.test(text)||undefined,
};
const CHOICE={
	complaint:"No longer offered",
	read:(text,field)=>
		field.table.has(text)||(!text&&field.optional)?text:field.renamed&&field.renamed.get(text),
	fit:(id,field)=>id||(field.optional?"":field.default),
};
const readAs=(field,text)=>(text===undefined?text:field.type.read(text,field));
const fit=(field,value)=>(field.type.fit?field.type.fit(value,field):value);
function toText(value){
	if(typeof value==="boolean")return value?"1":"0";
	if(Array.isArray(value))return value.map(toText).join(", ");
	return typeof value==="string"?value:digits(value);
}
const plainObject=(...sources)=>Object.assign(Object.create(null),...sources);
function readJson(text){
	try{
		return plainObject(JSON.parse(text));
	}catch(error){
		return plainObject();
	}
}
const hashOf=(text,start)=>[...text].reduce((sum,letter)=>Math.imul(sum^letter.charCodeAt(0),16777619)>>>0,start);
const THIS_ROW=1;
const EVERY_ROW=2;
const graph=new Map();
const fieldsOf=(listId)=>(listId?RULES.lists[listId].fields:RULES.attributes);
const keyOf=(listId,name)=>(listId?`${listId}.${name}`:name);
const keysOf=(listId)=>Object.keys(fieldsOf(listId)).map((name)=>keyOf(listId,name));
const reaching=(keys=[],reach=EVERY_ROW)=>keys.map((key)=>[key,reach]);
const dependents=(key,reach)=>graph.get(key).readers.map(([reader,how])=>[reader,Math.max(how,reach)]);
const isFor=({kinds},kind)=>!kinds||!kind||kinds.includes(kind);
function ofKind(reached,kind){
	const holder=({listId,field})=>(listId?RULES.lists[listId]:field);
	return reached.filter(([key])=>isFor(holder(graph.get(key)),kind));
}
function sources(key,reach){
	const{reads,own}=graph.get(key).field;
	return reaching(reads).concat(reaching(own,reach));
}
function buildGraph(){
	for(const listId of["",...Object.keys(RULES.lists)]){
		if(listId)graph.set(listId,{listId,field:{},readers:[]});
		for(const[name,field]of Object.entries(fieldsOf(listId))){
			graph.set(keyOf(listId,name),{listId,name,field,readers:[]});
		}
	}
	for(const reader of graph.keys()){
		for(const[key,reach]of sources(reader,THIS_ROW))graph.get(key).readers.push([reader,reach]);
	}
}
function spread(seeds,neighbours,kind){
	const reached=new Map();
	for(const pending=ofKind(seeds,kind);pending.length;){
		const[key,reach]=pending.pop();
		if(reach>(reached.get(key)||0)){
			reached.set(key,reach);
			pending.push(...ofKind(neighbours(key,reach),kind));
		}
	}
	return reached;
}
class Request{
	constructor(rowId,attributes){
		Object.assign(this,{rowId,attributes:new Set(attributes),lists:new Map()});
	}
	list(listId){
		if(!this.lists.has(listId))this.lists.set(listId,{names:new Set(),ownNames:new Set(),isOrdered:false});
		return this.lists.get(listId);
	}
	add(listId,name,isInEveryRow){
		(listId?this.list(listId)[isInEveryRow?"names":"ownNames"]:this.attributes).add(name);
	}
}
const changesOf=(attributes,rows=[],removed=[])=>({attributes,rows,removed});
const withLines=(notice,lines)=>[...new Set((notice||"").split("\n").concat(lines))].filter(Boolean).join("\n");
function notify(host,line,then){
	host.read(new Request("",["rp_notice"]),({attributes})=>
		host.write(changesOf({rp_notice:withLines(attributes.get("rp_notice"),[line])}),then)
	);
}
const fieldWords=({listId,fields},name)=>fields[name].label+(listId?` in ${RULES.lists[listId].label}`:"");
function faultWords(record,name){
	const holds=`${fieldWords(record, name)} holds "${record.entry(name)}"`;
	if(record.fault(name)==="unreadable")return`${holds}, which is ${record.fields[name].type.complaint.toLowerCase()}.`;
	return`${holds}, which counts as ${toText(record.get(name))} under these rules.`;
}
function checkFields(run,reads,own){
	const{character,values}=run;
	const faults=new Set();
	for(const[key,reach]of spread(reaching(reads).concat(reaching(own,THIS_ROW)),sources,character.plan.kind)){
		const{listId,name,field}=graph.get(key);
		const records=!field.type||field.table?[]:!listId?[character.top]:reach===EVERY_ROW?character.rows(listId):[values.row];
		records.filter((record)=>record.fault(name)==="unreadable").forEach((record)=>faults.add(faultWords(record,name)));
	}
	if(faults.size)run.refuse([...faults].sort().join(" "));
}
class Stop{
	constructor(why){
		Object.assign(this,why);
	}
}
class ActionRun{
	constructor(character,action,faces,isRehearsal){
		Object.assign(this,{character,action,faces,isRehearsal});
		Object.assign(this,{asked:0,throws:[],notes:[],secrets:[],assigned:[],added:[],removed:[],scene:{}});
		this.values=Object.create(Object.assign(Object.create(null),action.blanks));
	}
	made(name){
		return Object.prototype.hasOwnProperty.call(this.values,name);
	}
	roll(name,formula){
		const before=this.throws.length;
		const value=formula();
		const throws=this.throws.slice(before);
		const all=(part)=>[].concat(...throws.map((each)=>each[part]));
		throws.forEach((each)=>Object.assign(each,{result:name}));
		Object.assign(this.values,{[name]:value,[`${name}.natural`]:sum(all("total")),[`${name}.faces`]:all("kept"),[`${name}.dropped`]:all("dropped")});
	}
	dice(count,sides,suffix){
		const[number,size]=[clamp(count,0,999),clamp(sides,0,1000000)];
		if(!number||!size)return 0;
		const fall=settle(number,size,suffix,(more,among)=>{
			const faces=this.faces[this.asked++]||(this.isRehearsal&&Array(more).fill(1));
			if(!faces)throw new Stop({handful:`${more}d${among}`,isFate:suffix[0]==="F"&&among===size});
			return faces;
		});
		this.throws.push(Object.assign(fall,{handful:spellHandful(number,size,suffix),sides:size}));
		return fall.total;
	}
	set(record,name,wanted){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const now=record.get(name);
		if(this.action.isMigration){
			const value=field.type.numeric?field.type.trim(wanted):fit(field,wanted);
			if(!field.follow||!same(value,now)||record.fault(name))record.enter(name,toText(value));
			return;
		}
		const most=field.pool&&record.get(`${name}_max`);
		const value=fit(field,field.pool?clamp(wanted,0,most):wanted);
		if(field.pool&&compare(now,most)>0&&compare(wanted,most)>0){
			this.say(-1,`${fieldWords(record, name)} was above its maximum, and is now ${toText(value)}.`);
		}
		this.assigned.push({record,name,before:now,value,wanted});
		if(!same(value,now))record.enter(name,toText(value));
	}
	clear(record,name){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const before=record.get(name);
		record.enter(name,undefined);
		this.assigned.push({record,name,before,value:record.get(name),wanted:record.get(name)});
	}
	add(listId,values){
		if(!this.character.has(RULES.lists[listId]))return null;
		const row=this.character.addRow(listId);
		this.added.push(row);
		Object.entries(values).forEach(([name,value])=>this.set(row,name,value));
		return row;
	}
	remove(row){
		if(!this.character.holds(row))return;
		this.removed.push(row);
		this.character.removeRow(row);
	}
	say(step,text){
		if(text)this.notes.push({step,text});
	}
	whisper(text){
		if(text)this.secrets.push(text);
	}
	refuse(refusal){
		throw new Stop({refusal});
	}
	forbid(refusal){
		throw new Stop({refusal,title:this.action.isTitledByRow&&this.action.card.title(this.character,this.values)});
	}
}
function copyOf(source,listId,names,changed){
	const values={};
	for(const name of names){
		const isFollowing=()=>fieldsOf(listId)[name].follow&&source.fields[name].follow&&source.entry(name)===undefined;
		if(Object.keys(changed).includes(name))values[name]=changed[name];
		else if(source&&!isFollowing())values[name]=source.get(name);
	}
	return values;
}
const cardPart=(run,name)=>(run.action.card[name]?run.action.card[name](run.character,run.values):"");
const nameIn=(character)=>character.get("character_name");
const refusalCard=(action,character,isWhispered,reason,title)=>
	({name:nameIn(character),title:title||action.label,isWhispered,refusal:reason||"No."});
const secretCard=(run)=>({name:nameIn(run.character),title:run.action.label,isWhispered:true,secrets:run.secrets});
function pools({action,character,values,throws},lines){
	const seen=[];
	return throws.map(({result,handful,sides,dice})=>{
		const look=Object.assign(Object.create(null),action.card.dice)[result]||{};
		const holds=(test,die)=>look[test]&&look[test](character,values,die.value,sides);
		const mark=(die)=>(die.isDropped||die.isRerolled?"dropped":die.isSuccess||holds("good",die)?"good":holds("bad",die)?"bad":"");
		const key=result+handful.replace(/^[^[]*/," ");
		if(!seen.includes(key))seen.push(key);
		return{
			label:look.label||(lines.find((line)=>line.result===result)||{}).label||"",
			handful,
			colour:look.colour?look.colour(character,values):"",
			number:seen.indexOf(key),
			dice:dice.map((die)=>({face:die.value,mark:mark(die),isExploded:die.isExploded})),
		};
	});
}
function resultCard(run){
	const{action,character,values}=run;
	const card={isWhispered:cardPart(run,"whisper"),notes:run.notes,lines:[]};
	for(const name of["subtitle","banner","text","colour","tone"])card[name]=cardPart(run,name);
	card.name=nameIn(character);
	card.changes=run.scene.changes?run.scene.changes(run):"";
	card.title=cardPart(run,"title")||action.label;
	action.card.lines.forEach(({label,result,when,value,detail,isTracked,group},number)=>{
		if((result&&!run.made(result))||(when&&!when(character,values)))return;
		const texts={value:value(character,values),detail:detail?detail(character,values):""};
		card.lines.push(Object.assign({number,label,result,isTracked,group},texts));
	});
	card.pools=action.hidesDice?[]:pools(run,card.lines);
	return card;
}
const marksName=(listId)=>(listId?"rp_row_follow":"rp_follow");
const BEFORE_SUBJECT="\x1f";
const markedText=(mark)=>(typeof mark==="string"?mark.split(BEFORE_SUBJECT)[0]:mark);
const editableFields=(listId)=>Object.entries(fieldsOf(listId)).filter(([,field])=>!field.formula&&!field.isInput);
const unstoredText=(field)=>(field.unstored!==undefined?field.unstored:field.follow?"":toText(field.default));
class Record{
	constructor(character,listId,row){
		Object.assign(this,row,{character,listId,fields:fieldsOf(listId),entered:new Map(),writes:{}});
	}
	stored(name){
		return this.texts.get(name);
	}
	get(name){
		if(this.cachedAt!==this.character.edits)Object.assign(this,{cache:new Map(),cachedAt:this.character.edits});
		const{cache}=this;
		if(!cache.has(name))cache.set(name,this.workOut(name,this.fields[name]));
		return cache.get(name);
	}
	workOut(name,field){
		if(field.kept&&this.character.plan.kept.has(name))return field.kept(this.stored(name));
		const value=field.formula?field.formula(this.character,this):readAs(field,this.entry(name));
		return value===undefined?this.unedited(name):value;
	}
	unedited(name){
		const field=this.fields[name];
		return field.follow?fit(field,field.follow(this.character,this)):field.default;
	}
	markFor(name){
		const{editsFor}=this.fields[name];
		return toText(this.unedited(name))+(editsFor?BEFORE_SUBJECT+editsFor(this.character,this):"");
	}
	marks(){
		if(!this.followMarks)this.followMarks=readJson(this.stored(marksName(this.listId)));
		return this.followMarks;
	}
	entry(name){
		const field=this.fields[name];
		const{text,basis}=this.entered.get(name)||{text:this.stored(name),basis:field.follow&&this.marks()[name]};
		if(!field.follow||text===undefined)return text;
		const value=readAs(field,text);
		const isBlank=!text||(field.type.numeric&&!text.trim())||value==="";
		if(isBlank&&!(field.table&&field.optional))return undefined;
		const isFormulas=basis===undefined?isBlank||value===false:text===markedText(basis);
		if(isFormulas&&!this.entered.has(name))return undefined;
		const isOvertaken=field.fleeting&&typeof basis==="string"&&![this.markFor(name),toText(this.unedited(name))].includes(basis);
		return isOvertaken&&value!==undefined?undefined:text;
	}
	enter(name,text){
		this.entered.set(name,{text,basis:this.fields[name].fleeting?this.markFor(name):undefined});
		this.character.edits++;
	}
	fault(name){
		const field=this.fields[name];
		const text=field.formula?"":this.entry(name);
		if(!text||!text.trim())return"";
		const value=readAs(field,text);
		if(value===undefined)return"unreadable";
		return field.type.numeric&&compare(readNumber(text),value)?"limited":"";
	}
	entryText(name){
		if(this.fault(name))return this.entry(name);
		const field=this.fields[name];
		const text=toText(this.get(name));
		const follows=field.follow&&(this.entry(name)===undefined||(field.fleeting&&text===toText(this.unedited(name))));
		return follows?null:text;
	}
	isOurs(name,field){
		if(field.isInput)return false;
		if(field.formula||this.entered.has(name))return true;
		const text=this.entry(name);
		if(field.renamed&&field.renamed.has(text))return true;
		return field.follow?text===undefined:!field.isSetting&&!this.fault(name)&&readAs(field,text)===undefined;
	}
	collect(names,all){
		const put=(name,text,value,isDue)=>{
			if(isDue||text!==this.stored(name))this.writes[name]=typeof value==="number"?value:text;
		};
		const marks=Object.assign({},this.marks());
		for(const name of names){
			const[field,value,fault]=[this.fields[name],this.get(name),this.fault(name)];
			const mayBeUnstored=all&&!field.formula&&!field.isInput&&!field.isSetting&&this.stored(name)===unstoredText(field);
			if(fault){
				if(this.entered.has(name)||mayBeUnstored)put(name,this.entry(name),null,all);
			}else if(mayBeUnstored||this.isOurs(name,field)){
				put(name,field.text?field.text(this.character,this):toText(value),value,all&&(!field.formula||!this.listId));
			}
			if(field.flag){
				const flag=fault==="limited"?limitWords(field,this.entry(name),value):fault&&field.type.complaint;
				if(flag!==(this.stored(field.flag)||""))this.writes[field.flag]=flag;
			}
			if(field.follow)marks[name]=field.fleeting||this.entry(name)===undefined?this.markFor(name):true;
		}
		if(names.some((name)=>this.fields[name].follow))put(marksName(this.listId),JSON.stringify(marks));
	}
}
function limitWords(field,text,value){
	if(!field.isInput||!field.type.isPastLimit(text,field))return`Counts as ${toText(value)}`;
	return`At ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}`;
}
const plans=new Map();
const newRowIn=(listId)=>[[listId,EVERY_ROW],...reaching(keysOf(listId),THIS_ROW)];
const everything=()=>reaching([...graph.keys()]);
const wholePlan=(kind)=>makePlan(everything(),[],false,kind);
function makePlan(changed,alsoRead,isEdit,kind){
	const question=JSON.stringify([changed,alsoRead,isEdit,kind]);
	if(!plans.has(question))plans.set(question,newPlan(changed,alsoRead,isEdit,kind));
	return plans.get(question);
}
function newPlan(changed,alsoRead,isEdit,kind){
	const affected=spread(changed,dependents,kind);
	const isWhole=affected.size===ofKind(everything(),kind).length;
	const isDue=(list)=>list.fill&&isFor(list,kind)&&(isWhole||list.fill.reads.some((key)=>affected.has(key)));
	const fills=Object.keys(RULES.lists).filter((id)=>isDue(RULES.lists[id]));
	const unplanned=fills.filter((id)=>!keysOf(id).concat(id).every((key)=>affected.has(key)));
	if(unplanned.length)return newPlan(changed.concat(...unplanned.map(newRowIn)),alsoRead,isEdit,kind);
	const forFills=fills.map((id)=>reaching(RULES.lists[id].fill.reads.concat(keysOf(id))));
	const kept=new Set();
	const needed=spread([...affected].concat(alsoRead,...forFills),(key,reach)=>{
		if(!isEdit||!graph.get(key).field.kept||affected.has(key))return sources(key,reach);
		kept.add(key);
		return[];
	},kind);
	const isDerived=([key])=>graph.get(key).field.formula;
	const stored=[...needed].filter((each)=>!isDerived(each)).concat(reaching([...kept]),[...affected].filter(isDerived));
	const lists=[...new Set([...needed.keys()].map((key)=>graph.get(key).listId))].filter(Boolean);
	return{kind,affected,isWhole,fills,kept,needed,stored,lists};
}
function requestFor(plan,rowId,attributes){
	const request=new Request(rowId,attributes);
	for(const listId of plan.lists)request.list(listId).isOrdered=plan.isWhole||RULES.lists[listId].ordered;
	for(const[key,reach]of plan.stored){
		const{listId,name,field}=graph.get(key);
		if(name)request.add(listId,name,reach>THIS_ROW);
		if(field.flag&&plan.affected.has(key))request.add(listId,field.flag,plan.affected.get(key)>THIS_ROW);
		if(field.follow)request.add(listId,marksName(listId),reach>THIS_ROW);
	}
	if(plan.fills.length)request.add("","rp_filled");
	return request;
}
const KIND="character_kind";
const lastKinds=new Map();
function readPlanned(host,planFor,rowId,extend,then){
	const field=RULES.hasKinds&&RULES.attributes[KIND];
	const kind=field?lastKinds.get(host.characterId())||field.default:undefined;
	const plan=planFor(kind);
	const request=requestFor(plan,rowId,["rp_build"].concat(field?KIND:[]));
	if(extend)extend(request);
	host.read(request,(snapshot)=>{
		const found=field?readAs(field,snapshot.attributes.get(KIND))||field.default:undefined;
		if(found===kind)return then(plan,snapshot);
		lastKinds.set(host.characterId(),found);
		return readPlanned(host,planFor,rowId,extend,then);
	});
}
function dropOldDefaults(row){
	for(const[name,{unstored}]of Object.entries(row.fields)){
		if(unstored!==undefined&&row.stored(name)===unstored)row.enter(name,undefined);
	}
}
class Character{
	constructor(host,plan,snapshot,rowId){
		Object.assign(this,{host,plan,rowId,edits:0,removed:[],lists:new Map()});
		this.top=new Record(this,"",{texts:snapshot.attributes});
		for(const listId of plan.lists){
			this.lists.set(listId,snapshot.lists.get(listId).map((row)=>new Record(this,listId,row)));
		}
		this.records().filter((row)=>rowId&&row.id===rowId&&row.isFresh).forEach(dropOldDefaults);
	}
	has(entry){
		return!entry.kinds||this.isMigrating||entry.kinds.includes(this.plan.kind||this.top.get(KIND));
	}
	get(name){
		const field=RULES.attributes[name];
		return this.has(field)?this.top.get(name):field.default;
	}
	items(listId){
		return this.has(RULES.lists[listId])?this.rows(listId):[];
	}
	rows(listId){
		return this.lists.get(listId)||[];
	}
	findRow(listId,id){
		return this.rows(listId).find((row)=>row.id&&row.id.toLowerCase()===id);
	}
	holds(record){
		return Boolean(record)&&(!record.listId||this.rows(record.listId).includes(record));
	}
	addRow(listId){
		const row=new Record(this,listId,{texts:new Map(),isNew:true});
		this.lists.set(listId,this.rows(listId).concat(row));
		this.edits++;
		return row;
	}
	removeRow(row){
		this.lists.set(row.listId,this.rows(row.listId).filter((other)=>other!==row));
		if(row.id)this.removed.push({listId:row.listId,id:row.id});
		this.edits++;
	}
	fillLists(){
		while(this.plan.fills.map((listId)=>RULES.lists[listId]).filter((list)=>this.has(list)&&list.fill.run(this)).length);
	}
	records(){
		return[this.top].concat(...this.lists.values());
	}
	nameNewRows(seed){
		this.records().filter((row)=>row.isNew&&!row.id).forEach((row,place)=>{
			row.id=this.host.newRowId(row.listId,seed&&{place,text:`${seed} ${row.listId} ${row.source || ""}`});
		});
	}
	affectedIn(record){
		const beyond=record.isNew||record.id===this.rowId?0:THIS_ROW;
		return Object.keys(record.fields).filter((name)=>this.plan.affected.get(keyOf(record.listId,name))>beyond);
	}
	changes(all){
		this.nameNewRows();
		this.top.collect(this.affectedIn(this.top),all);
		const rows=this.records().slice(1).map((row)=>{
			const{listId,id,isNew,isFresh}=row;
			const names=this.affectedIn(row);
			row.collect(names,all||isFresh);
			return{listId,id,values:row.writes,isNew,isFresh,isComplete:names.length===Object.keys(row.fields).length};
		});
		return changesOf(this.top.writes,rows,this.removed);
	}
	save(then){
		this.host.write(this.changes(false),then);
	}
}
const HISTORY_NAMES=["rp_history","rp_pending","rp_version","rp_system","rp_migrated"];
const isInUse=(standing)=>Boolean(standing)&&!standing.includes(">");
const movedTo=(standing)=>(standing||"").split(">")[1];
function format1History(system,version,migrated){
	const history={serial:0,systems:[{identity:system,version,migrations:migrated}],fields:plainObject(),lists:plainObject()};
	for(const id of migrated.filter((each)=>each.startsWith("was:"))){
		const[name,list=""]=id.slice(4).split(".").reverse();
		const today=Object.keys(RULES.lists).find((each)=>namesOf(each,RULES.lists[each]).includes(list));
		for(const listId of today?namesOf(today,RULES.lists[today]):[list])history.fields[listId]=plainObject(history.fields[listId],{[name]:"E>"});
		if(!list)history.lists[name]="L>";
	}
	return Object.assign(history,{wasPlayed:Boolean(version),sawDefaults:Boolean(version)});
}
function storedHistory(attributes){
	const history=readJson(attributes.get("rp_history"));
	if(Array.isArray(history.systems)&&history.fields&&history.serial){
		return Object.assign(history,{fields:plainObject(history.fields),lists:plainObject(history.lists),wasPlayed:true,isExact:true});
	}
	const[system,version,migrated]=["rp_system","rp_version","rp_migrated"].map((name)=>attributes.get(name)||"");
	return format1History(system,version,migrated.split(",").filter(Boolean));
}
const namesOf=(id,entry)=>[id].concat(entry.was||[]);
function isLater(theirs,ours){
	const[a,b]=[theirs,ours].map((text)=>(/\d+(\.\d+)+|\d+(-\d+)*/.exec(text)||[""])[0].split(/[.-]/));
	return a.map((number,index)=>number-(b[index]||0)).find(Boolean)>0;
}
const isSameSystem=(record,system)=>
	[system.identity,system.name].includes(record.identity)||(!record.identity&&system===RULES.systems[RULES.systems.length-1]);
const isFromNewerRules=({systems})=>
	systems.some((record)=>RULES.systems.some((system)=>isSameSystem(record,system)&&isLater(record.version,system.version)));
function isFromOtherVersion({systems,wasPlayed}){
	const ours=RULES.systems[RULES.systems.length-1];
	return wasPlayed&&systems.some((record)=>isSameSystem(record,ours)&&record.version!==ours.version);
}
function systemsAfter({systems}){
	const today=RULES.systems.map((system,index)=>{
		const own=(RULES.migrations||[]).filter((each)=>each.system===index).map((each)=>each.ids[0]);
		const earlier=systems.filter((record)=>isSameSystem(record,system)).map((record)=>record.migrations);
		const migrations=[...new Set(own.concat(...earlier))].filter((id)=>!id.startsWith("was:"));
		return{identity:system.identity,version:system.version,migrations};
	});
	return systems.filter((record)=>record.migrations.length&&!RULES.systems.some((system)=>isSameSystem(record,system))).concat(today);
}
function standingsAfter(before,entries,letter,formers){
	const after=plainObject();
	for(const[name,standing]of Object.entries(before||{}))after[name]=isInUse(standing)?`${standing}>`:standing;
	for(const[name,entry]of entries)formers(name,entry).forEach((former)=>(after[former]=`${letter(entry)}>${name}`));
	for(const[name,entry]of entries)after[name]=letter(entry);
	return after;
}
function formerNames(name,entry,standings,today){
	const names=[].concat(entry.was||[]);
	let last=name;
	for(let steps=0;movedTo(standings[last])&&steps<100;steps++)last=movedTo(standings[last]);
	const isFree=last!==name&&!Object.entries(today).some(([id,other])=>namesOf(id,other).includes(last));
	return isFree?names.concat(last):names;
}
const standingsIn=(history,listId)=>plainObject(history.fields[listId]);
function sourcesOf(history,listId){
	const formers=formerNames(listId,RULES.lists[listId],history.lists,RULES.lists);
	return formers.filter((former)=>!history.lists[former]||isInUse(history.lists[former]));
}
function historyAfter(history){
	const fields=plainObject(history.fields);
	for(const listId of["",...Object.keys(RULES.lists)]){
		const source=listId&&sourcesOf(history,listId).find((former)=>history.lists[former]);
		const[before,today]=[standingsIn(history,source||listId),fieldsOf(listId)];
		const entries=Object.entries(today).filter(([name,field])=>!name.startsWith("rp_")&&!field.isInput);
		const letter=(field)=>(field.formula?"D":field.follow?"F":"E");
		fields[listId]=standingsAfter(before,entries,letter,(name,field)=>formerNames(name,field,before,today));
	}
	const lists=standingsAfter(history.lists,Object.entries(RULES.lists),()=>"L",(id,list)=>formerNames(id,list,history.lists,RULES.lists));
	return{build:RULES.build,serial:history.serial+1,systems:systemsAfter(history),fields,lists};
}
function finish(host,{changes,history},then){
	host.write(changes,()=>host.write(changesOf({rp_history:JSON.stringify(history)}),()=>host.write(changesOf({rp_pending:""}),then)));
}
function writeWhole(host,changes,history,then){
	const begin=()=>host.write(changesOf({rp_pending:JSON.stringify({changes,history})}),()=>finish(host,{changes,history},then));
	host.write(changesOf({rp_build:""}),begin);
}
function finishInterrupted(host,attributes,history,edited,then){
	const pending=readJson(attributes.get("rp_pending"));
	if(pending.writes){
		host.write(changesOf(pending.writes),()=>host.write(changesOf({rp_migrated:pending.ids,rp_pending:""}),then));
		return true;
	}
	const isDue=pending.changes&&pending.history&&pending.history.serial>history.serial;
	if(isDue)delete pending.changes.attributes[edited];
	if(isDue)finish(host,pending,then);
	return isDue;
}
const NEVER_STORED="rp_never_stored";
function carriedRow(row,listId,standings,history,seesBlanks){
	const before=row.texts;
	const[texts,origins,marks]=[new Map(before),new Map(),readJson(before.get(marksName(listId)))];
	const holdsValue=(name)=>(standings[name]?isInUse(standings[name]):before.get(name)||(seesBlanks&&before.has(name)));
	for(const[name,field]of editableFields(listId)){
		const text=before.get(name);
		const isUnused=text===undefined||text===unstoredText(field);
		const isFree=isUnused||(standings[name]?!isInUse(standings[name]):!text);
		const origin=(isFree&&formerNames(name,field,standings,fieldsOf(listId)).find(holdsValue))||name;
		const[letter]=standings[origin]||"?";
		if(origin!==name)texts.set(name,before.get(origin));
		if(origin!==name||isInUse(standings[name]))origins.set(name,origin);
		const showsOldDefault=field.unstored!==undefined&&letter==="?"&&history.sawDefaults;
		if(showsOldDefault&&(texts.get(name)===undefined||(!texts.get(name)&&field.type.numeric)))texts.set(name,field.unstored);
		if(field.unstored!==undefined&&!history.sawDefaults&&letter==="?"&&isUnused&&origin===name)texts.set(name,undefined);
		if(!field.follow)continue;
		const[value,mark]=[texts.get(name),markedText(marks[origin])];
		const wasTyped=letter==="E"||(letter!=="D"&&(mark===undefined?showsOldDefault||origin!==name:value!==mark));
		marks[name]=wasTyped?null:letter==="D"?value:mark;
		texts.set(marksName(listId),JSON.stringify(marks));
	}
	return Object.assign({},row,{texts,before,origins,standings});
}
function carriedFills(text,history){
	const filled=readJson(text);
	for(const[listId,{fill,fields}]of Object.entries(RULES.lists)){
		const from=sourcesOf(history,listId).find((former)=>filled[former])||listId;
		if(fill&&filled[from])filled[listId]=filled[from].map(([entry,made])=>[readAs(fields[fill.field],entry)||entry,made]);
	}
	return JSON.stringify(filled);
}
function carry(snapshot,history){
	const seesBlanks=!snapshot.attributes.has(NEVER_STORED);
	const carried=(row,listId,from)=>carriedRow(row,listId,row.standings||standingsIn(history,from),history,seesBlanks);
	const top=carried({texts:snapshot.attributes,standings:snapshot.standings},"","");
	if(top.texts.get("rp_filled"))top.texts.set("rp_filled",carriedFills(top.texts.get("rp_filled"),history));
	const[lists,stale]=[new Map(snapshot.lists),[]];
	for(const listId of Object.keys(RULES.lists)){
		const[sources,present]=[sourcesOf(history,listId),snapshot.lists.get(listId)];
		const isStale=sources.length&&history.lists[listId]&&!isInUse(history.lists[listId]);
		if(isStale)stale.push(...present.map(({id})=>({listId,id})));
		const copies=sources.map((from)=>
			snapshot.lists.get(from).map((row)=>plainObject(carried(row,listId,from),{id:undefined,isNew:true,source:row.id}))
		);
		lists.set(listId,(isStale?[]:present).map((row)=>carried(row,listId,listId)).concat(...copies));
	}
	return{snapshot:{attributes:top.texts,lists},top,stale};
}
const MOST_FAULTS_NAMED=8;
const oldNames=({old})=>[].concat(...Object.entries(old).map(([name,input])=>namesOf(name,input)));
function requestAll(history){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,NEVER_STORED,"rp_notice","rp_before","rp_filled"]);
	const migrations=RULES.migrations||[];
	const ask=(from,names)=>{
		if(from)request.list(from).isOrdered=true;
		names.forEach((name)=>request.add(from,name,true));
	};
	for(const listId of["",...Object.keys(RULES.lists)]){
		const converted=migrations.filter((each)=>(each.from||"")===listId).map((each)=>oldNames(each));
		for(const from of listId?[listId,...sourcesOf(history,listId)]:[""]){
			const standings=standingsIn(history,from);
			const entered=Object.keys(standings).filter((name)=>standings[name][0]!=="D");
			const today=editableFields(listId).map(([name,field])=>formerNames(name,field,standings,fieldsOf(listId)).concat(name));
			ask(from,entered.concat(marksName(listId),...today,...converted));
		}
	}
	migrations.forEach((each)=>ask(each.from||"",oldNames(each)));
	return request;
}
function upgraded(host,stored,history){
	const{snapshot,top,stale}=carry(stored,history);
	const character=new Character(host,wholePlan(),snapshot);
	Object.assign(character.top,top);
	character.removed.push(...stale);
	const notes=RULES.migrate?RULES.migrate(character,stored,history):[];
	character.fillLists();
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,text]of record.texts){
			if(name in record.writes||(text===record.before.get(name)&&!record.isNew))continue;
			if(text!==undefined)record.writes[name]=text;
			else if(!record.entered.has(name))record.enter(name,undefined);
		}
	}
	return{character,notes};
}
function faultNotes(character){
	const faults=character.records().map((record)=>
		editableFields(record.listId).filter(([name])=>record.fault(name)).map(([name])=>faultWords(record,name))
	);
	const all=[...new Set([].concat(...faults))];
	const more=all.length-MOST_FAULTS_NAMED;
	return all.slice(0,MOST_FAULTS_NAMED).concat(more>0?`${more} more are marked on the sheet.`:[]);
}
function renameNotes({origins,fields}){
	const renamed=[...origins].filter(([name,origin])=>name!==origin&&fields[name].type.numeric);
	return renamed.map(([name,origin])=>`${fields[name].label} is now stored as ${name}. Relink any token bar or macro that uses ${origin}.`);
}
function keepEntries(character){
	const[kept,notes]=[readJson(character.top.stored("rp_before")),[]];
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of Object.entries(record.fields)){
			const text=record.before.get(name);
			const isReplaced=field.formula&&isInUse(record.standings[name])&&record.standings[name]!=="D";
			const isConverted=record.entered.has(name)&&record.entry(name)!==text&&(record.origins.has(name)||text!==unstoredText(field));
			if(!text||!(isReplaced||isConverted||record.fault(name)))continue;
			let key=`${RULES.version} ${[record.listId, record.id || record.source, name].filter(Boolean).join(".")}`;
			while(key in kept&&kept[key]!==text)key+="'";
			kept[key]=text;
			if(isReplaced&&!record.listId)notes.push(`${name} held "${text}", and is now worked out by the rules.`);
		}
	}
	if(Object.keys(kept).length)character.top.writes.rp_before=JSON.stringify(kept);
	return notes;
}
function upgrade(host,head,then){
	const history=storedHistory(head);
	host.read(requestAll(history),(stored)=>{
		if(HISTORY_NAMES.some((name)=>stored.attributes.get(name)!==head.get(name)))return then();
		const{character,notes}=upgraded(host,stored,history);
		const{top}=character;
		const news=RULES.news&&isFromOtherVersion(history)?[RULES.news]:[];
		const lines=news.concat(notes,renameNotes(top),keepEntries(character),faultNotes(character));
		if(lines.length)top.writes.rp_notice=withLines(top.stored("rp_notice"),lines);
		if(history.wasPlayed)top.writes.rp_undo="";
		const after=historyAfter(history);
		character.nameNewRows(after.serial);
		return writeWhole(host,character.changes(true),after,then);
	});
}
const NEWER_NOTICE=
	"This character was last opened with a newer version of the sheet, so this one will not change or recalculate it. Ask the GM to install the newer sheet.";
const isOutdated=({attributes})=>attributes.get("rp_build")!==RULES.build;
function refresh(host,then){
	readPlanned(host,wholePlan,"",(request)=>request.add("","rp_notice"),(plan,snapshot)=>{
		const character=new Character(host,plan,snapshot);
		const notice=character.top.stored("rp_notice")||"";
		if(notice.includes(NEWER_NOTICE))character.top.writes.rp_notice=notice.replace(NEWER_NOTICE,"").trim();
		if(isOutdated(snapshot))Object.assign(character.top.writes,{rp_build:RULES.build,rp_version:RULES.version,rp_system:RULES.name});
		character.fillLists();
		character.save(then);
	});
}
function openCharacter(host,then,edited){
	const again=()=>openCharacter(host,then);
	host.read(new Request("",HISTORY_NAMES),({attributes})=>{
		const history=storedHistory(attributes);
		if(finishInterrupted(host,attributes,history,edited,again))return;
		if(isFromNewerRules(history))notify(host,NEWER_NOTICE,()=>then(false));
		else if(history.build!==RULES.build)upgrade(host,attributes,again);
		else refresh(host,()=>then(true));
	});
}
const STALLED_AFTER_MS=8000;
const queues=new Map();
const isStale=({since})=>Date.now()-since>STALLED_AFTER_MS;
function dropStalePresses(host,queue,lost){
	const dropped=lost.concat(queue.jobs.filter((job)=>job.label&&isStale(job))).filter((job)=>job.label);
	if(!dropped.length)return;
	queue.jobs=queue.jobs.filter((job)=>!dropped.includes(job));
	const labels=[...new Set(dropped.map((job)=>job.label))].join(", ");
	queue.jobs.push({run:(done)=>notify(host,`No answer came in time, so this was not done: ${labels}.`,done)});
}
function startNext(host,queue){
	const job=queue.jobs.shift();
	const turn=(queue.turn=job&&{label:job.label,since:Date.now()});
	const done=()=>{
		if(queue.turn!==turn)return;
		if(isStale(turn))dropStalePresses(host,queue,[]);
		startNext(host,queue);
	};
	if(job)job.run(Object.assign(done,{isDropped:()=>queue.turn!==turn}));
}
function enqueue(host,run,label){
	const id=host.characterId();
	if(!queues.has(id))queues.set(id,{jobs:[]});
	const queue=queues.get(id);
	queue.jobs.push({run,label,since:Date.now()});
	if(queue.turn&&!isStale(queue.turn))return;
	if(queue.turn)dropStalePresses(host,queue,[queue.turn]);
	startNext(host,queue);
}
const isAsked=({character,values},input)=>!input.when||input.when(character,values);
const fitted=(input,value)=>(input.list?value:fit(input,value));
function defaultOf({character,values},input){
	return input.follow?fitted(input,input.follow(character,values)):input.list?null:input.default;
}
function offeredBy({character,values},input){
	if(!input.among)return input.list?character.rows(input.list):null;
	return unique(input.among(character,values)).filter((each)=>each!==""&&each!==null&&same(each,fitted(input,each)));
}
function presetOf(run,input,offered){
	const fallback=defaultOf(run,input);
	return!offered||among(fallback,offered)?fallback:offered.length?offered[0]:input.list?null:"";
}
function readAnswer(run,input,text){
	if(input.list)return text?run.character.findRow(input.list,text)||run.refuse("That row is gone."):undefined;
	const value=readAs(input,text);
	if(value===undefined&&text&&text.trim()&&!input.table)run.refuse(`${input.label}: "${text}" is ${input.type.complaint.toLowerCase()}.`);
	if(value!==undefined&&input.type.numeric&&input.type.isPastLimit(text,input)){
		run.refuse(`${input.label} must be at ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}.`);
	}
	return value;
}
function inputValue(run,input,text){
	if(!isAsked(run,input))return defaultOf(run,input);
	const[value,offered]=[readAnswer(run,input,text),offeredBy(run,input)];
	if(offered&&!offered.length&&input.type&&input.type.numeric)run.refuse(`${input.label}: there is nothing to choose from.`);
	if(value===undefined||(offered&&(value===""||!offered.length)))return presetOf(run,input,offered);
	return!offered||among(value,offered)?value:run.refuse(`${input.label}: that is not on offer now.`);
}
function optionsOf({character},input,offered){
	if(input.list){
		const title=(row)=>(input.title&&row.get(input.title))||`Row ${character.rows(input.list).indexOf(row) + 1}`;
		return offered.map((row)=>[row.id,title(row)]);
	}
	if(input.table){
		const entries=(offered||input.table.ids).map((id)=>[id,input.table.cell(id,input.title)]);
		return input.optional&&!offered?[["","None"]].concat(entries):entries;
	}
	if(offered)return offered.map((number)=>[toText(number),toText(number)]);
	return typeof input.default==="boolean"?[["0","No"],["1","Yes"]]:null;
}
function questionFor(run,name,input){
	if(!isAsked(run,input))return null;
	const offered=offeredBy(run,input);
	const[options,preset]=[optionsOf(run,input,offered),presetOf(run,input,offered)];
	return options&&options.length<2?null:{name,label:input.label,options,preset:input.list?preset.id:toText(preset)};
}
function askFor(run,inputs,answers,then){
	const questions=[];
	let rest=inputs;
	try{
		for(;rest.length&&!questions.some(({name})=>(rest[0][1].needs||[]).includes(name));rest=rest.slice(1)){
			const[name,input]=rest[0];
			const question=!answers.has(name)&&questionFor(run,name,input);
			if(question)questions.push(question);
			else run.values[name]=inputValue(run,input,answers.get(name));
		}
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		return then();
	}
	if(!questions.length)return then();
	return run.character.host.ask(questions,(replies)=>{
		questions.forEach(({name},index)=>answers.set(name,replies[index]));
		askFor(run,inputs.filter(([name])=>!run.made(name)),answers,then);
	});
}
const LATE="The answer came too late, so nothing was changed. Press it again.";
function pressedRow(run,listId,{id,isInView}){
	const row=id&&!run.character.host.isGone(listId,id)&&(run.character.findRow(listId,id)||(isInView&&run.character.addRow(listId)));
	return row||run.refuse("That row is gone.");
}
function settleStandIn({character,values:{row}}){
	if(!row||!row.isNew)return;
	if(row.entered.size||!character.holds(row))character.removed.push({listId:row.listId,id:character.rowId});
	else character.removeRow(row);
}
function attempt({action,row,answers,scene,newCharacter},faces,isRehearsal){
	const run=Object.assign(new ActionRun(newCharacter(),action,faces,isRehearsal),{scene});
	try{
		if(scene.check)scene.check(run);
		if(!run.character.has(action))run.refuse(`${action.label} is not for this kind of character.`);
		if(action.list)run.values.row=pressedRow(run,action.list,row);
		for(const[name,input]of Object.entries(action.inputs)){
			run.values[name]=inputValue(run,input,input.stored&&!answers.has(name)?(run.values.row||run.character.top).stored(input.stored):answers.get(name));
		}
		checkFields(run,action.reads,action.own);
		if(action.aim)action.aim(run);
		action.steps(run.character,run.values,run);
		run.character.fillLists();
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		Object.assign(run,{stop,character:newCharacter()});
	}
	return run;
}
function commit(host,job,run,done){
	if(done.isDropped())return host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),LATE),done);
	settleStandIn(run);
	if(RULES.remember)RULES.remember(run,job.newCharacter());
	const send=()=>(RULES.dispatch?RULES.dispatch(host,run,done):done());
	const whisper=()=>(run.secrets.length?host.post(secretCard(run),send):send());
	return job.scene.save?job.scene.save(run,whisper):run.character.save(whisper);
}
function performStepwise(host,job,faces,done){
	const run=attempt(job,faces,false);
	if(run.stop&&run.stop.handful)host.roll(run.stop.handful,(more)=>(more?performStepwise(host,job,faces.concat([more]),done):done()),run);
	else if(run.stop&&run.stop.unread)job.readAlso(run.stop.unread,(wider)=>(faces.length?performStepwise(host,wider,faces,done):perform(host,wider,done)));
	else if(run.stop)host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),run.stop.refusal,run.stop.title),done);
	else if(job.action.isQuiet&&!job.scene.changes)commit(host,job,run,done);
	else host.post(resultCard(run),()=>commit(host,job,run,done));
}
function hasOverfullPool(character,{writes=[],writesOwn=[]}){
	const isOverfull=(record,name)=>record.fields[name].pool&&compare(record.get(name),record.get(`${name}_max`))>0;
	const isWritten=(record,name)=>writes.concat(writesOwn).includes(keyOf(record.listId,name));
	return character.records().some((record)=>character.affectedIn(record).some((name)=>isWritten(record,name)&&isOverfull(record,name)));
}
function perform(host,job,done){
	const mayRollOnCard=host.rollOnCard&&!job.scene.changes&&!hasOverfullPool(job.newCharacter(),job.action);
	const isRolled=mayRollOnCard&&host.rollOnCard((...dice)=>attempt(job,...dice),(run)=>commit(host,job,run,done));
	if(!isRolled)performStepwise(host,job,[],done);
}
function readFor(host,asked,named,then){
	const{action,row}=asked;
	const adds=(action.adds||[]).map(newRowIn);
	const changed=reaching(action.writes).concat(reaching(action.writesOwn,THIS_ROW),...adds);
	const alsoRead=reaching(named.concat(action.reads,action.saves||[])).concat(reaching((action.own||[]).concat(action.savesOwn||[]),THIS_ROW));
	const extend=(request)=>{
		if(RULES.remember)request.add("","rp_undo");
		if(RULES.dispatch)["rp_applied","rp_shared"].forEach((name)=>request.add("",name));
		Object.values(action.inputs).forEach(({stored})=>stored&&request.add(action.list,stored,false));
	};
	readPlanned(host,(kind)=>makePlan(changed,alsoRead,false,kind),row.id,extend,(plan,snapshot)=>{
		const newCharacter=()=>new Character(host,plan,snapshot,row.id);
		const readAlso=(name,again)=>readFor(host,asked,named.concat(name),again);
		then(Object.assign({newCharacter,readAlso},asked),snapshot);
	});
}
function begin(host,asked){
	const{action}=asked;
	const run=(done)=>
		readFor(host,asked,[],(job,snapshot)=>{
			if(!isOutdated(snapshot))return(host.handOver&&host.handOver(asked,snapshot,done))||perform(host,job,done);
			return openCharacter(host,(isOurs)=>(isOurs?run(done):host.post(refusalCard(action,job.newCharacter(),false,NEWER_NOTICE),done)));
		});
	enqueue(host,run,action.label);
}
function press(host,action,row={},given=[],scene={}){
	const answers=new Map(given);
	const start=()=>begin(host,{action,row,answers,scene});
	const inputs=Object.entries(action.inputs);
	if(!scene.pick&&inputs.every(([name,input])=>input.stored||answers.has(name)))return start();
	const reads=reaching(action.picks).concat(reaching(action.picksOwn,THIS_ROW));
	const job=(done)=>
		readPlanned(host,(kind)=>makePlan([],reads,false,kind),row.id,null,(plan,snapshot)=>{
			if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?job(done):done(start())));
			if(!isFor(action,plan.kind))return done(start());
			const run=new ActionRun(new Character(host,plan,snapshot,row.id),action,[],false);
			if(plan.lists.includes(action.list))run.values.row=run.character.findRow(action.list,row.id)||new Record(run.character,action.list,{texts:new Map()});
			const prompted=inputs.filter(([,input])=>!input.stored);
			askFor(run,prompted,answers,()=>(scene.pick&&prompted.every(([name])=>run.made(name))?scene.pick(scene,run,start):start()));
			return done();
		});
	return enqueue(host,job,action.label);
}
const namesOfTarget=({targetReads={}})=>["rp_build"].concat(RULES.hasKinds?KIND:[],Object.keys(targetReads));
const MOST_PRESSES=5;
const address=(record)=>[record.listId,(record.id||"").toLowerCase()];
const entries=(row)=>editableFields(row.listId).map(([name])=>[name,row.entryText(name)]);
const recordAt=(character,[listId,id])=>(listId?character.findRow(listId,id):character.top);
const pressesOf=(character)=>readJson(character.top.stored("rp_undo")).presses||[];
const store=(character,presses)=>(character.top.writes.rp_undo=JSON.stringify({presses:presses.slice(-MOST_PRESSES)}));
function nameOf(run){
	const{label,list}=run.action;
	const[title,subtitle]=[cardPart(run,"title")||label,cardPart(run,"subtitle")];
	return list&&subtitle&&title===label?`${title} (${subtitle})`:title;
}
function remember(run,earlier){
	const{character}=run;
	if(run.action.isForgotten)return;
	character.nameNewRows();
	const changed=[];
	for(const record of character.records().filter((each)=>!each.isNew||each===run.values.row)){
		const before=record.isNew?new Record(earlier,record.listId,{texts:new Map()}):recordAt(earlier,address(record));
		for(const name of character.affectedIn(record).filter((each)=>!record.fields[each].formula&&!record.fields[each].isInput)){
			const texts=[before,record].map((each)=>each.entryText(name));
			if(texts[0]!==texts[1])changed.push([address(record),name,...texts]);
		}
	}
	const added=run.added.filter((row)=>character.holds(row)).map((row)=>[address(row),entries(row)]);
	const removed=run.removed.filter((row)=>!row.isNew).map((row)=>[address(row),entries(recordAt(earlier,address(row)))]);
	store(character,pressesOf(character).concat({name:nameOf(run),changed,added,removed}));
}
function undo(run){
	const{character}=run;
	const presses=pressesOf(character);
	const last=presses.pop();
	if(!last)run.refuse("There is nothing to undo.");
	const left=new Set();
	const stands=(record,name,text)=>
		record.entryText(name)===text||!left.add(record.listId?RULES.lists[record.listId].label:record.fields[name].label);
	const present=(items)=>items.map(([place,...rest])=>[recordAt(character,place),...rest]).filter(([record])=>record);
	const restored=present(last.changed).filter(([record,name,,after])=>character.has(record.fields[name])&&stands(record,name,after));
	const unwanted=present(last.added).filter(([row,texts])=>texts.every(([name,text])=>stands(row,name,text)));
	unwanted.forEach(([row])=>character.removeRow(row));
	for(const[[listId,id],texts]of last.removed.filter(([[each]])=>character.has(RULES.lists[each]))){
		const row=character.addRow(listId);
		restored.push(...texts.map((entry)=>[row,...entry]));
		character.nameNewRows();
		const places=[].concat(...presses.map((press)=>press.changed.concat(press.added))).map(([place])=>place);
		places.filter((place)=>place[0]===listId&&place[1]===id).forEach((place)=>(place[1]=row.id.toLowerCase()));
	}
	for(const isFleeting of[false,true]){
		for(const[record,name,text]of restored){
			if(Boolean(record.fields[name].fleeting)===isFleeting)record.enter(name,text===null?undefined:text);
		}
	}
	store(character,presses);
	run.say(0,`Took back: ${last.name}.`);
	if(left.size)run.say(0,`Changed since, and left alone: ${[...left].sort().join(", ")}.`);
}
function holdToLimits(character,key){
	const{listId,name,field}=graph.get(key);
	const record=listId?character.findRow(listId,character.rowId):character.top;
	if(record&&!field.isInput&&record.fault(name)==="limited")record.enter(name,toText(record.get(name)));
}
function recalculate(host,edit,done,trustsTotals){
	const changed=RULES.hasKinds&&edit.key===KIND?everything():edit.changed;
	readPlanned(host,(kind)=>makePlan(changed,[],trustsTotals,kind),edit.rowId,null,(plan,snapshot)=>{
		const{attributes}=snapshot;
		if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?recalculate(host,edit,done,true):done()),edit.key);
		const isUnreadable=(name)=>!attributes.has(name)||RULES.attributes[name].kept(attributes.get(name))===undefined;
		if([...plan.kept].some(isUnreadable))return recalculate(host,edit,done,false);
		const character=new Character(host,plan,snapshot,edit.rowId);
		if(plan.affected.has(edit.key))holdToLimits(character,edit.key);
		character.fillLists();
		return character.save(done);
	});
}
const edited=(host,edit)=>enqueue(host,(done)=>recalculate(host,edit,done,true));
const halves=(key)=>(graph.get(key).field.pool?[key,`${key}_max`]:[key]);
const fieldEdited=(host,key,rowId)=>edited(host,{changed:reaching(halves(key),rowId&&THIS_ROW),rowId,key});
const BLOCK=/\ufdd3([a-z0-9-]*)\ufdd4/;
const EMPHASIS=/([\ufdd0-\ufdd2])([^]*?)\1/g;
function blocksOf(text){
	const pieces=["",...text.split(BLOCK)];
	return pieces.map((style,place)=>[style,(pieces[place+1]||"").trim()]).filter(([style,words],place)=>!(place%2)&&(style||words));
}
const withEmphasis=(text,draw)=>
	text.replace(EMPHASIS,(_,mark,inside)=>inside.replace(/\S(.*\S)?/g,(words)=>draw(words,mark.charCodeAt(0)-0xfdcf)));
const DAMAGED_BUTTON="This button is damaged, so nothing was changed.";
const OUTDATED="This button is from another version of the sheet, so nothing was changed.";
const packed=(text="")=>text.replace(/[^A-Ya-z0-9]/g,(letter)=>`Z${letter.charCodeAt(0).toString(36)}Z`);
const unpacked=(text)=>text.replace(/Z([a-z0-9]+)Z/g,(_,code)=>String.fromCharCode(parseInt(code,36)));
const sealOf=(body)=>hashOf(body,2166136261).toString(36);
const newParcel=(parts)=>
	Object.assign({time:Date.now(),nonce:Math.random().toString(36).slice(2,10),recipient:{},sender:{},targets:[]},parts);
function parcelText({time,nonce,to,action,inputs,row,recipient,sender,targets}){
	const answers=Object.keys(RULES.actions[action].inputs).map((name)=>(inputs.get(name)===undefined?"":`v${inputs.get(name)}`));
	const addresses=[].concat(...[recipient,sender,...targets].map(({character,token,name},place)=>[character,token,place>1?name:""]));
	const body=["rp",RULES.build,time.toString(36),nonce,to,action,row,...answers,...addresses].map(packed).join("-");
	return`${body}-${sealOf(body)}`;
}
function readParcel(text){
	const[,body,seal]=/^(rp-[A-Za-z0-9-]+)-([a-z0-9]+)$/.exec(String(text))||[];
	if(!body||seal!==sealOf(body))return{fault:DAMAGED_BUTTON};
	const[,build,time,nonce,to,action,row,...rest]=body.split("-").map(unpacked);
	if(build!==RULES.build)return{fault:OUTDATED};
	if(!Object.keys(RULES.actions).includes(action)||!/^[a-z0-9]{1,12}$/.test(time)||!/^[a-z0-9]{1,12}$/.test(nonce))return{fault:DAMAGED_BUTTON};
	const answers=Object.keys(RULES.actions[action].inputs).map((name)=>[name,rest.shift()]);
	const addresses=[];
	while(rest.length)addresses.push({character:rest.shift(),token:rest.shift()||"",name:rest.shift()||""});
	if(addresses.length<2||!addresses.every(({character,token})=>/^[\w-]*$/.test(character+token)))return{fault:DAMAGED_BUTTON};
	const[recipient,sender,...targets]=addresses;
	const inputs=new Map(answers.filter(([,answer])=>answer).map(([name,answer])=>[name,answer.slice(1)]));
	return{time:parseInt(time,36),nonce,to,action,inputs,row,recipient,sender,targets};
}
function sendAction(run,action,to,label,values,isPrivate){
	const addressee={target:run.target,sender:run.scene.sender}[to];
	if(!addressee&&(to==="target"||to==="sender"))return;
	const inputs=new Map(Object.entries(values).map(([name,value])=>[name,toText(value)]));
	run.sent=(run.sent||[]).concat({action,to,label,inputs,addressee,isPrivate});
}
function buttonFor(parcel){
	const{label,recipient,to}=parcel;
	const whom=to==="target"?recipient.name:!recipient.character&&"selected token";
	return{label:whom?`${label} \u2192 ${whom}`:label,character:recipient.character,text:parcelText(parcel)};
}
function dispatch(host,run,done){
	const{character,scene,values}=run;
	const sender=scene.self||{character:host.characterId()};
	const parcels=(run.sent||[]).map((each)=>{
		const row=RULES.actions[each.action].list?(values.row.id||character.rowId).toLowerCase():"";
		const own={recipient:sender,row,targets:(run.picked||[]).map(({target})=>target)};
		return newParcel(Object.assign({sender,recipient:each.addressee||{}},each,each.to==="self"&&own));
	});
	if(!parcels.length)return done();
	const isWhispered=cardPart(run,"whisper");
	const title=(!isWhispered&&cardPart(run,"title"))||run.action.label;
	const post=(some,isSecret,then)=>
		some.length?host.post({name:character.get("character_name"),title,isWhispered:isSecret,buttons:some.map(buttonFor)},then):then();
	const secret=parcels.filter(({to,isPrivate})=>isPrivate||(isWhispered&&to==="self"));
	const[offers,sent]=[true,false].map((isOffer)=>parcels.filter((each)=>!secret.includes(each)&&(each.to==="self")===isOffer));
	return host.forward(sent,(left)=>post(secret,true,()=>post(left.concat(offers),false,done)));
}
const GOOD_FOR_MS=60*60*1000;
const MOST_REMEMBERED=100;
function ledgerOf(character){
	const{taken,floor}=readJson(character.top.stored("rp_applied"));
	return{taken:Array.isArray(taken)?taken.filter(Array.isArray):[],floor:Number(floor)||0};
}
function checkUnused(run,{time,nonce}){
	const{taken,floor}=ledgerOf(run.character);
	if(taken.some(([each])=>each===nonce))run.refuse("That has been done already.");
	if(Math.abs(Date.now()-time)>GOOD_FOR_MS)run.refuse("That card is more than an hour old, so nothing was changed.");
	if(time<=floor)run.refuse("That card is too far back, so nothing was changed.");
}
function ledgerWith(character,{time,nonce}){
	const{taken,floor}=ledgerOf(character);
	const live=taken.filter(([,at])=>Date.now()-at<=GOOD_FOR_MS).concat([[nonce,time]]);
	const forgotten=live.splice(0,Math.max(0,live.length-MOST_REMEMBERED));
	return JSON.stringify({taken:live,floor:Math.max(floor,...forgotten.map(([,at])=>Math.min(at,Date.now())))});
}
const MOST_CHANGES=8;
const isShared=({character,scene})=>scene.sender&&!(scene.self||{}).token&&character.top.stored("rp_shared")==="1";
function changeWords(run){
	const{character,assigned,added,removed}=run;
	const isRelative=isShared(run);
	const steps=assigned.filter(({before,value,wanted})=>!same(before,isRelative?wanted:value));
	const names=[...new Set(steps.filter(({record})=>!record.listId).map(({name})=>name))];
	const words=names.map((name)=>{
		const[own,{label,type},now]=[steps.filter((each)=>!each.record.listId&&each.name===name),RULES.attributes[name],character.get(name)];
		if(type.numeric&&isRelative)return`${label} ${signed(sum(own.map(({ before, wanted }) => subtract(wanted, before))))}`;
		if(same(own[0].before,now))return"";
		return`${label} ${type.numeric ? [own[0].before, now].map(toText).join(" \u2192 ") : typeof now !== "boolean" ? "changed" : now ? "on" : "off"}`;
	});
	const rows=steps.map(({record})=>record).concat(added,removed);
	const lists=Object.keys(RULES.lists).filter((id)=>rows.some(({listId})=>listId===id));
	const changes=words.filter(Boolean).concat(lists.map((id)=>`${RULES.lists[id].label} changed`));
	if(changes.length>MOST_CHANGES)changes.splice(MOST_CHANGES-1,Infinity,`and ${changes.length - MOST_CHANGES + 1} more`);
	const all=changes.join("; ");
	return isRelative?`Several tokens share this sheet, so it was not changed. Mark on the token: ${all || "nothing"}`:all||"Nothing changed";
}
function saveTaken(run,parcel,then){
	const{character}=run;
	const ledger={rp_applied:ledgerWith(character,parcel)};
	if(isShared(run))return character.host.write(changesOf(parcel.recipient.character?ledger:{}),then);
	Object.assign(character.top.writes,ledger);
	return character.save(then);
}
function take(host,parcel,more){
	const action=RULES.actions[parcel.action];
	const isSent=parcel.to!=="self";
	const given=isSent?Object.keys(action.inputs).map((name)=>[name,parcel.inputs.get(name)]):[...parcel.inputs];
	const scene={
		parcel,
		targets:isSent?[]:parcel.targets,
		sender:isSent&&parcel.sender,
		check:(run)=>checkUnused(run,parcel),
		changes:isSent&&changeWords,
		save:(run,then)=>saveTaken(run,parcel,then),
	};
	press(host,action,{id:parcel.row},given,Object.assign(scene,more));
}
function hasRun(migration,{systems}){
	const isAnothers=(record,id)=>
		RULES.migrations.some((other)=>other.system!==migration.system&&other.ids.includes(id)&&isSameSystem(record,RULES.systems[other.system]));
	return systems.some((record)=>migration.ids.some((id)=>record.migrations.includes(id)&&!isAnothers(record,id)));
}
const dueMigrations=(history)=>RULES.migrations.filter((migration)=>!hasRun(migration,history));
function oldValue(source,written,input,history){
	const{before,standings,entered,origins,fields={}}=source;
	const name=namesOf(written,input).find((each)=>(standings[each]?isInUse(standings[each]):before.get(each)))||written;
	const[heir]=Object.entries(fields).find(([id,field])=>namesOf(id,field).includes(name))||[];
	if(heir&&entered.has(heir))return{text:entered.get(heir).text,wasHeld:true};
	const text=movedTo(standings[name])?undefined:before.get(name);
	const seen=history.sawDefaults&&!standings[name]?input.seen:undefined;
	if(heir===name||(heir&&origins.has(heir))){
		return{text:source.stored(heir),wasHeld:origins.has(heir)||(history.wasPlayed&&!history.isExact)};
	}
	return{text:text===undefined?seen:text,wasHeld:isInUse(standings[name])||text||seen!==undefined};
}
function recordsOf({list,from},character,snapshot,history){
	if(list)return character.rows(list).filter((row)=>row.before);
	if(!from)return[character.top];
	return snapshot.lists.get(from).map(({id,texts,standings})=>({id,before:texts,standings:standings||standingsIn(history,from)}));
}
function migrate(character,snapshot,history){
	const notes=[];
	character.isMigrating=true;
	character.edits++;
	for(const migration of dueMigrations(history)){
		const inputs=Object.entries(migration.old);
		for(const source of recordsOf(migration,character,snapshot,history)){
			const found=inputs.map(([name,input])=>Object.assign({name,input},oldValue(source,name,input,history)));
			const gone=found.filter(({name})=>!Object.keys(source.fields||{}).includes(name));
			if(!(found.length?(gone.length?gone:found).some((each)=>each.wasHeld):history.wasPlayed))continue;
			const run=new ActionRun(character,migration,[],false);
			if(migration.list)run.values.row=source;
			for(const{name,input,text}of found){
				const value=readAs(input,text);
				if(value===undefined&&text&&text.trim())notes.push(`"${text}", stored as ${name}, could not be read and was not converted.`);
				run.values[`old_${name}`]=value===undefined?input.default:value;
			}
			migration.steps(character,run.values,run);
			run.added.forEach((row)=>(row.source=`${migration.ids[0]} ${source.source || source.id || ""}`));
			notes.push(...run.notes.map((note)=>note.text));
		}
	}
	character.isMigrating=false;
	character.edits++;
	return notes;
}
function memory(){
	if(!state.Rulepress)state.Rulepress={trust:false,turns:true,tokens:{}};
	return state.Rulepress;
}
function ownOf(token){
	const{tokens}=memory();
	const character=token.get("represents");
	if(!tokens[token.id]||tokens[token.id].character!==character)tokens[token.id]={character,values:{},gone:[]};
	return tokens[token.id];
}
const BARS=[1,2,3];
const barName=(place,part)=>`bar${place + 1}_${part}`;
const attributesOf=(character)=>
	new Map(findObjs({_type:"attribute",_characterid:character.id}).map((each)=>[String(each.get("name")).toLowerCase(),each]));
const controllers=(thing)=>String(thing.get("controlledby")||"").split(",").filter(Boolean);
const tokensFor=(character)=>findObjs({_type:"graphic",represents:character.id});
const isUnlinked=(token)=>BARS.every((number)=>!token.get(`bar${number}_link`));
function sharing(character){
	const found=attributesOf(character).get("rp_shared");
	return found?String(found.get("current")):"0";
}
function creatureOf(character,token){
	const isSeparate=token&&token.get("represents")===character.id&&isUnlinked(token)&&["1","2"].includes(sharing(character));
	return isSeparate?{id:token.id,character,token}:{id:character.id,character};
}
function creatureAt({character,token}){
	const found=character&&getObj("character",character);
	return found?creatureOf(found,token&&getObj("graphic",token)):undefined;
}
const creatureOn=(token)=>token&&creatureAt({character:token.get("represents"),token:token.id});
const addressOf=({character,token})=>({character:character.id,token:token?token.id:""});
const creatureName=({character,token})=>String((token&&token.get("name"))||character.get("name"));
function textsOfCreature(creature){
	const{character,token}=creature;
	const texts=new Map();
	for(const[name,attribute]of attributesOf(character)){
		texts.set(name,String(attribute.get("current")));
		if(attribute.get("max")!=="")texts.set(`${name}_max`,String(attribute.get("max")));
	}
	if(token){
		const{values,gone}=ownOf(token);
		Object.entries(values).forEach(([name,text])=>texts.set(name,text));
		[...texts.keys()].filter((name)=>gone.some((prefix)=>name.startsWith(prefix))).forEach((name)=>texts.delete(name));
		MOD.bars.forEach((name,place)=>String(token.get(barName(place,"value"))).trim()&&texts.set(name,String(token.get(barName(place,"value")))));
	}
	return texts.set("character_name",creatureName(creature));
}
function storeOnSheet(character,values){
	const attributes=attributesOf(character);
	const rowOfName=(name)=>(/^repeating_[^_]+_[^_]+_/.exec(name)||[""])[0];
	const spelling=new Map([...attributes.values()].map((each)=>rowOfName(String(each.get("name")))).map((prefix)=>[prefix.toLowerCase(),prefix]));
	for(const[written,text]of Object.entries(values)){
		const[,name,isMax]=/^(.*?)(_max)?$/.exec(written);
		const[key,prefix]=[name.toLowerCase(),rowOfName(name)];
		if(key==="character_name")character.set("name",text);
		else if(attributes.has(key))attributes.get(key).set(isMax?"max":"current",text);
		else{
			const spelt=(spelling.get(prefix.toLowerCase())||prefix)+name.slice(prefix.length);
			attributes.set(key,createObj("attribute",{_characterid:character.id,name:spelt,current:isMax?"":text,max:isMax?text:""}));
		}
	}
}
function storeFor({character,token},values){
	const usable=Object.entries(values).filter(([,value])=>typeof value==="string"||Number.isFinite(value));
	const texts=Object.assign({},...usable.map(([name,value])=>({[token?name.toLowerCase():name]:String(value)})));
	if(!token)return storeOnSheet(character,texts);
	Object.assign(ownOf(token).values,texts);
	return MOD.bars.forEach((name,place)=>name in texts&&token.set(barName(place,"value"),texts[name]));
}
function removeRowOf({character,token},prefix){
	if(token)ownOf(token).gone.push(prefix);
	else attributesOf(character).forEach((attribute,name)=>name.startsWith(prefix)&&attribute.remove());
}
const SHEET={
	actions:{},
	talk:{},
	escapesName:false,
	searches:[],
	keys:null,
};
const asText=(text)=>text.replace(/\r/g,"").replace(/[&<>{}[\]|,#@%*`]/g,(c)=>`&#${c.charCodeAt(0)};`);
const translated=(text)=>(SHEET.keys&&SHEET.keys.has(text)&&getTranslationByKey(SHEET.keys.get(text)))||text;
const MOST_INLINE_ROLLS=10;
const DIE_SLOTS=40;
const BLOCK_SLOTS=60;
const MARKS=["","dropped","good","bad"];
const TONES=["","critical","success","partial","failure"];
const POOL_COLOURS=4;
const filledIn=(card,fields)=>fields.concat([["who",asText(card.name)]]).filter(([,value])=>value);
function message(card,fields){
	const filled=fields.map(([name,value])=>`{{${name}=${value}}}`);
	return`${card.isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}
const formatted=(text)=>withEmphasis(asText(text),(words,weight)=>"*".repeat(weight)+words+"*".repeat(weight));
const tintOf=(colour)=>(/^#([0-9a-f]{6})$/i.exec(colour)||["",""])[1].toLowerCase();
function textFields(text){
	const blocks=blocksOf(text);
	if(!blocks.some(([style])=>style))return[["text",formatted(text)]];
	if(blocks.length>BLOCK_SLOTS)blocks.push(["",blocks.splice(BLOCK_SLOTS-1).map(([,words])=>words).join("\n")]);
	return[].concat(...blocks.map(([style,words],place)=>[[`s${place + 1}`,style||"paragraph"],[`t${place + 1}`,formatted(words)]]));
}
const diceOf=(card)=>
	[].concat(...card.pools.map((pool)=>pool.dice.map((die,place)=>{
		const caption=place?"":`${translated(pool.label)} ${pool.handful.replace("[", " [")}`.trim();
		const colour=`pool-${(pool.number % POOL_COLOURS) + 1}`+(tintOf(pool.colour)&&` sheet-tint-${tintOf(pool.colour)}`);
		return Object.assign({caption,colour,plain:`1${/d(\d+|F)/.exec(pool.handful)[0].replace("F", "3-2")}`},die);
	})));
function resultParts(card,open){
	const[rolled,plain,computed]=[[],[],{}];
	const put=(name,text,isLate)=>{
		if(isLate)computed[`c${name}`]=text||" ";
		else plain.push([name,formatted(text)]);
	};
	const isLate=(part,number)=>Boolean(open)&&open[part].includes(number);
	put("title",translated(card.title));
	put("subtitle",card.subtitle);
	put("tint",tintOf(card.colour));
	put("banner",card.banner,open&&open.banner);
	if(open&&open.tone)computed.ctone=TONES.indexOf(card.tone);
	else put("tone",card.tone);
	plain.push(...textFields(card.text));
	const dice=diceOf(card);
	dice.slice(0,DIE_SLOTS).forEach((die,index)=>{
		const slot=index+1;
		put(`p${slot}`,die.caption);
		put(`k${slot}`,[die.colour].concat(!open&&die.mark?`sheet-rp-${die.mark}`:[]).join(" "));
		if(!open)return put(`f${slot}`,`${die.face}${die.isExploded ? "!" : ""}`);
		computed[`r${slot}`]=MARKS.indexOf(die.mark);
		return rolled.push([`r${slot}`,`[[${die.plain}]]`]);
	});
	if(dice.length>DIE_SLOTS)put("more",`and ${dice.length - DIE_SLOTS} more`);
	let heading="";
	card.lines.filter((line)=>line.value||isLate("values",line.number)).forEach((line,index)=>{
		const slot=index+1;
		if((line.group||"")!==heading)plain.push([`g${slot}`,asText(translated((heading=line.group||"")))||"&#160;"]);
		put(`l${slot}`,translated(line.label));
		put(`d${slot}`,line.detail,isLate("details",line.number));
		const isExact=String(Number(line.value))===line.value;
		if(line.isTracked)rolled.push([isExact?`v${slot}`:"turn",`[[${line.value} &{tracker}]]`]);
		if(!line.isTracked||!isExact)put(`v${slot}`,line.value,isLate("values",line.number));
	});
	put("changes",card.changes||"");
	const notes=(late)=>card.notes.filter((note)=>isLate("notes",note.step)===late).map((note)=>note.text);
	put("notes",notes(false).join("\n"));
	if(open&&open.notes.length)put("notes",notes(true).join(" "),true);
	const placeholders=Object.keys(computed).filter((name)=>name[0]==="c").map((name)=>[name,"[[0]]"]);
	if(open&&placeholders.length+rolled.length>MOST_INLINE_ROLLS)return null;
	return{fields:filledIn(card,placeholders.concat(rolled,plain)),computed};
}
const linkOf=({label,link,character,text})=>`[${asText(label.replace(/\s+/g, " "))}](${link || ["~", character || "selected", "|rp-apply||", text].join("")})`;
function cardFields(card){
	if(card.lines)return resultParts(card).fields;
	const title=["title",asText(card.title)];
	if(card.buttons)return filledIn(card,[title,["buttons",card.buttons.map(linkOf).join(" ")]]);
	return filledIn(card,[title,...(card.secrets?[["secret","1"],["notes",formatted(card.secrets.join("\n"))]]:[["refused",asText(card.refusal)]])]);
}
const cardText=(card)=>message(card,cardFields(card));
const SPEAKER="Rulepress";
const showCard=(card)=>sendChat(SPEAKER,cardText(card));
const tellGm=(text)=>sendChat(SPEAKER,`/w gm ${asText(text).replace(/\n/g, "<br>")}`);
function tell(playerId,text){
	const player=!playerIsGM(playerId)&&getObj("player",playerId);
	const name=player?String(player.get("_displayname")):"";
	return/^[^"@%?{}[\]\n]+$/.test(name)?sendChat(SPEAKER,`/w "${name}" ${asText(text).replace(/\n/g, "<br>")}`):tellGm(text);
}
const fullName=(name)=>getActiveCharacterId()+name.toLowerCase();
const waiting=new Map();
const beingWritten=new Set();
const lastRead=new Map();
const noteRead=(values)=>lastRead.set(getActiveCharacterId(),values);
function hasUnreadEntry(name){
	const entry=waiting.get(fullName(name));
	return entry&&String((lastRead.get(getActiveCharacterId())||{})[name])!==entry.text;
}
function writeAroundEntries(values,then){
	Object.keys(values).filter(hasUnreadEntry).forEach((name)=>delete values[name]);
	const keys=Object.keys(values).map(fullName);
	if(!keys.length)return then();
	keys.forEach((key)=>beingWritten.add(key));
	return setAttrs(values,{silent:true},()=>{
		keys.forEach((key)=>beingWritten.delete(key));
		then();
	});
}
const ORDER="rp_row_order";
const sectionOf=(listId)=>`repeating_${listId.replace(/_/g, "")}`;
const rowPrefix=(listId,id)=>(listId?`${sectionOf(listId)}_${id}_`:"");
const deletedRows=new Set();
const knownRows=new Set();
const rowKey=(listId,id)=>getActiveCharacterId()+rowPrefix(listId,id.toLowerCase());
const isGone=(listId,id)=>deletedRows.has(rowKey(listId,id));
let lastStamp=0;
function seededRowId({place,text}){
	const spelt=(number,length)=>number.toString(36).padStart(length,"0");
	return`-N${spelt(place, 4)}${spelt(hashOf(text, 2166136261), 7)}${spelt(hashOf(text, place), 7)}`;
}
function newRowId(listId,seed){
	if(seed)return seededRowId(seed);
	const id=generateRowID();
	return knownRows.has(rowKey(listId,id))?newRowId(listId):knownRows.add(rowKey(listId,id))&&id;
}
function listRows(listIds,then){
	const found=new Map();
	if(!listIds.length)then(found);
	for(const listId of listIds){
		getSectionIDs(sectionOf(listId),(ids)=>{
			found.set(listId,[...new Set(ids.map((id)=>id.toLowerCase()))].filter((id)=>!isGone(listId,id)).sort());
			if(found.size===listIds.length)then(found);
		});
	}
}
function inDisplayOrder(rows,reporder){
	const dragged=String(reporder||"").toLowerCase().split(",");
	const rank=(row)=>dragged.indexOf(row.id)+1||dragged.length+(Number(row.texts.get(ORDER))||1e15);
	return rows.sort((a,b)=>rank(a)-rank(b));
}
function read(request,then){
	listRows([...request.lists.keys()],(ids)=>{
		const namesIn=(listId,id)=>{
			const{names,ownNames,isOrdered}=request.lists.get(listId);
			return[...names].concat(id===request.rowId?[...ownNames,ORDER]:isOrdered?ORDER:[]);
		};
		const wanted=new Set(request.attributes);
		for(const[listId,{isOrdered}]of request.lists){
			if(isOrdered)wanted.add(`_reporder_${sectionOf(listId)}`);
			for(const id of ids.get(listId))namesIn(listId,id).forEach((name)=>wanted.add(rowPrefix(listId,id)+name));
		}
		const answer=(values)=>{
			noteRead(values);
			const isStored=(value)=>value!==undefined&&value!==null&&typeof value!=="function";
			const textsOf=(prefix,names)=>new Map(names.filter((name)=>isStored(values[prefix+name])).map((name)=>[name,String(values[prefix+name])]));
			const lists=new Map();
			for(const listId of request.lists.keys()){
				const rows=ids.get(listId).map((id)=>{
					const names=namesIn(listId,id);
					const texts=textsOf(rowPrefix(listId,id),names);
					return{id,texts,isFresh:names.includes(ORDER)&&!texts.get(ORDER)};
				});
				lists.set(listId,inDisplayOrder(rows,values[`_reporder_${sectionOf(listId)}`]));
			}
			then({attributes:textsOf("",[...request.attributes]),lists});
		};
		if(wanted.size)getAttrs([...wanted],answer);
		else answer({});
	});
}
function write({attributes,rows,removed},then,isAddedByHand){
	for(const{listId,id}of removed){
		deletedRows.add(rowKey(listId,id));
		removeRepeatingRow(`${sectionOf(listId)}_${id}`);
	}
	const values={};
	for(const row of rows.filter(({listId,id})=>!isGone(listId,id))){
		const prefix=rowPrefix(row.listId,row.id);
		for(const[name,value]of Object.entries(row.values))values[prefix+name]=value;
		if(row.isNew&&!isAddedByHand)values[`${prefix}rp_row_open`]="0";
		if(row.isNew||(row.isFresh&&row.isComplete))values[prefix+ORDER]=lastStamp=Math.max(Date.now(),lastStamp+1);
		if(row.isComplete)knownRows.add(rowKey(row.listId,row.id));
	}
	writeAroundEntries(Object.assign(values,attributes),then);
}
const STORAGE={characterId:()=>getActiveCharacterId(),newRowId,isGone,read,write};
const ID_LETTERS="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const active={creature:null};
const getActiveCharacterId=()=>active.creature.id;
function getAttrs(names,then){
	const texts=textsOfCreature(active.creature);
	then(Object.assign(Object.create(null),...names.map((name)=>({[name]:texts.get(name.toLowerCase())}))));
}
function setAttrs(values,options,then){
	storeFor(active.creature,values);
	then();
}
function getSectionIDs(section,then){
	then([...textsOfCreature(active.creature).keys()].filter((name)=>name.startsWith(`${section}_`)).map((name)=>name.split("_")[2]));
}
const removeRepeatingRow=(row)=>removeRowOf(active.creature,`${row.toLowerCase()}_`);
const generateRowID=()=>`-O${Array.from({ length: 18 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("")}`;
const WORKER_CALLS={getActiveCharacterId,getAttrs,setAttrs,getSectionIDs,removeRepeatingRow,generateRowID};
function actAs(creature,work){
	const outer=active.creature;
	active.creature=creature;
	try{
		return work(WORKER_CALLS);
	}finally{
		active.creature=outer;
	}
}
const markersIn=(text)=>String(text||"").split(",").filter(Boolean);
const withoutBadge=(marker)=>marker.split("@")[0];
const isCurrent=(creature)=>textsOfCreature(creature).get("rp_build")===RULES.build;
function showOnTokens(creature){
	const{character,token}=creature;
	const texts=textsOfCreature(creature);
	const lit=Object.keys(MOD.markers).filter((name)=>texts.get(name)==="1").map((name)=>MOD.markers[name]);
	for(const each of token?[token]:tokensFor(character).filter((one)=>!creatureOf(character,one).token)){
		const kept=markersIn(each.get("statusmarkers")).filter((marker)=>lit.includes(withoutBadge(marker))||!Object.values(MOD.markers).includes(withoutBadge(marker)));
		const markers=[...new Set(kept.concat(lit.filter((marker)=>!kept.map(withoutBadge).includes(marker))))].join(",");
		if(markers!==each.get("statusmarkers"))each.set("statusmarkers",markers);
	}
	if(token)MOD.bars.forEach((name,place)=>token.set({[barName(place,"value")]:texts.get(name)||"",[barName(place,"max")]:texts.get(`${name}_max`)||""}));
}
function edit(creature,values){
	if(!creature||!isCurrent(creature)||!Object.keys(values).length)return;
	storeFor(creature,values);
	actAs(creature,()=>Object.keys(values).forEach((name)=>fieldEdited(STORAGE,name)));
	showOnTokens(creature);
}
function tokenChanged(token,before){
	const[creature,values]=[creatureOn(token),{}];
	const[earlier,now]=[before.statusmarkers,token.get("statusmarkers")].map((text)=>markersIn(text).map(withoutBadge));
	for(const[name,marker]of Object.entries(MOD.markers)){
		if(!RULES.attributes[name].formula&&earlier.includes(marker)!==now.includes(marker))values[name]=now.includes(marker)?"1":"0";
	}
	MOD.bars.forEach((name,place)=>{
		const key=barName(place,"value");
		if(creature&&creature.token&&String(before[key])!==String(token.get(key)))values[name]=String(token.get(key));
	});
	edit(creature,values);
}
function adopt(character){
	const pages=tokensFor(character).filter(isUnlinked).map((token)=>token.get("_pageid"));
	const isCrowd=!controllers(character).length&&new Set(pages).size<pages.length;
	if(sharing(character)!=="2"&&pages.length&&(isCrowd||sharing(character)==="1")){
		storeFor(creatureOf(character),{rp_shared:"2"});
		tellGm(`Each unlinked token of ${character.get("name")} now keeps its own numbers.`);
	}
	tokensFor(character).map((token)=>creatureOf(character,token)).filter(isCurrent).forEach(showOnTokens);
}
function turnsIn(text){
	try{
		return JSON.parse(text).filter((turn)=>turn&&turn.id!==undefined);
	}catch(error){
		return[];
	}
}
const turnsNow=()=>turnsIn(Campaign().get("turnorder"));
const storeTurns=(turns)=>Campaign().set("turnorder",JSON.stringify(turns));
const tokenInTurn=()=>turnsNow().slice(0,1).map(({id})=>getObj("graphic",id))[0];
function setTurn(token,value){
	const turns=turnsNow();
	const own=turns.find(({id})=>id===token.id);
	storeTurns(own?turns.map((turn)=>(turn===own?Object.assign(own,{pr:value}):turn)):turns.concat({id:token.id,pr:value,custom:"",_pageid:token.get("_pageid")}));
}
const sortTurns=()=>storeTurns(turnsNow().sort((a,b)=>(Number(b.pr)||0)-(Number(a.pr)||0)));
function tokenThatEnded(before,now){
	const[earlier,later]=[before,now].map((text)=>turnsIn(text).map(({id})=>id));
	const hasMovedOn=earlier.length>1&&earlier[0]!==later[0]&&earlier.slice(1).concat(earlier[0]).join()===later.join();
	return hasMovedOn?getObj("graphic",earlier[0]):undefined;
}
const LONGEST_RELAY=4;
const isGm=(who)=>who==="API"||playerIsGM(who);
const controls=(who,{character,token})=>isGm(who)||[character,token].filter(Boolean).some((each)=>controllers(each).some((id)=>id===who||id==="all"));
const party=()=>
	findObjs({_type:"character"}).filter((each)=>controllers(each).some((id)=>!playerIsGM(id))&&sharing(each)==="0").map((each)=>creatureOf(each));
function readTarget(action,address){
	const creature=creatureAt(address);
	if(!creature)return{};
	const texts=textsOfCreature(creature);
	const names=namesOfTarget(action).filter((name)=>RULES.attributes[name]);
	const workOut=(plan,snapshot)=>names.forEach((name)=>texts.set(name,toText(new Character(STORAGE,plan,snapshot).get(name))));
	actAs(creature,()=>readPlanned(STORAGE,(kind)=>makePlan([],reaching(names),false,kind),"",null,workOut));
	return Object.assign(addressOf(creature),{name:creatureName(creature),texts});
}
class Relay{
	constructor(who){
		Object.assign(this,{who,waiting:[],depth:0});
	}
	mayReach(creature){
		return memory().trust||controls(this.who,creature);
	}
	forward(parcels){
		return parcels.filter((parcel)=>{
			const found=parcel.to==="party"?party():[creatureAt(parcel.recipient)].filter(Boolean);
			if(parcel.to==="area")showCard({name:"",title:"Select everyone in the area",buttons:[{label:`${parcel.label || RULES.actions[parcel.action].label} \u2192 all selected`,link:`!rulepress apply ${parcelText(parcel)}`}]});
			const isDue=found.length&&this.depth<LONGEST_RELAY&&(parcel.to==="sender"&&this.depth?true:found.every((each)=>this.mayReach(each)));
			if(isDue)this.waiting.push(...found.map((creature)=>({creature,parcel,depth:this.depth+1})));
			return!isDue&&parcel.to!=="area";
		});
	}
	hostFor(token){
		const post=(card,then)=>{
			const tracked=(card.lines||[]).find((line)=>line.isTracked);
			if(tracked&&token)setTurn(token,tracked.value);
			showCard(tracked?Object.assign({},card,{lines:card.lines.map((line)=>Object.assign({},line,{isTracked:false}))}):card);
			then();
		};
		return Object.assign({},STORAGE,{
			post,
			ask:(questions,then)=>then(questions.map(({preset})=>preset)),
			roll:(handful,then)=>then(Array.from({length:parseInt(handful,10)},()=>randomInteger(Number(handful.split("d")[1])))),
			forward:(parcels,then)=>then(this.forward(parcels)),
		});
	}
	act(creature,token,perform){
		if(!isCurrent(creature))return tellGm(`Open the sheet of ${creatureName(creature)} once, and try again. If this comes again, paste the mod.js that was built with the sheet.`);
		actAs(creature,()=>perform(this.hostFor(token||creature.token),{self:addressOf(creature)}));
		return showOnTokens(creature);
	}
	press(creature,id,given,token){
		this.act(creature,token,(host,scene)=>press(host,RULES.actions[id],{},given,scene));
	}
	take(creature,parcel){
		const targets=parcel.to==="self"?parcel.targets.map((each)=>readTarget(RULES.actions[parcel.action],each)):[];
		this.act(creature,null,(host,scene)=>take(host,parcel,Object.assign(scene,{targets})));
	}
	finish(){
		while(this.waiting.length){
			const{creature,parcel,depth}=this.waiting.shift();
			this.depth=depth;
			this.take(creature,parcel);
		}
		this.depth=0;
	}
}
class Declined{
	constructor(reason){
		this.reason=reason;
	}
}
function insist(holds,reason){
	if(!holds)throw new Declined(reason);
}
function parcelIn(text){
	const parcel=readParcel(text);
	insist(!parcel.fault,parcel.fault);
	return parcel;
}
function chosen({who},tokens){
	const found=tokens.map((token)=>[creatureOn(token),token]).filter(([creature])=>creature);
	insist(found.length,"Select a token that has a character first.");
	insist(found.every(([creature])=>controls(who,creature)),"Select only tokens that you control.");
	return found;
}
function takersOf({to,recipient},selected){
	const isAnyone=to==="area"||to==="party";
	if(recipient.token||(!isAnyone&&to!=="self"))return[creatureAt(recipient)];
	const fits=(token)=>token&&(!recipient.character||token.get("represents")===recipient.character);
	if(isAnyone)return selected.filter(fits).map(creatureOn);
	return[creatureOn(selected.concat(tokenInTurn()).find(fits))||creatureAt(recipient)];
}
function apply(relay,[text],selected){
	const parcel=parcelIn(text);
	const takers=[...new Map(takersOf(parcel,selected).filter(Boolean).map((each)=>[each.id,each])).values()];
	insist(takers.length,"Select the tokens that this is for, then press the button again.");
	const sender=parcel.to!=="self"&&creatureAt(parcel.sender);
	const isTrusted=memory().trust&&sender&&controls(relay.who,sender);
	insist(isTrusted||takers.every((each)=>controls(relay.who,each)),"That is for the GM or the character's player to press.");
	takers.forEach((creature)=>relay.take(creature,parcel));
}
function sent(relay,texts){
	const parcels=texts.map(parcelIn).filter(({to})=>to!=="self");
	const isOwn=({sender})=>creatureAt(sender)&&controls(relay.who,creatureAt(sender));
	relay.forward(parcels.filter(isOwn));
}
function callIn([name="",...pairs]){
	const id=name.replace(/-/g,"_");
	const known=Object.keys(RULES.actions).filter((each)=>!RULES.actions[each].list&&!each.startsWith("rp_"));
	insist(known.includes(id),`Name one of these actions: ${known.join(", ")}.`);
	const inputs=Object.keys(RULES.actions[id].inputs);
	const given=pairs.map((pair)=>/^([^=]*)=?(.*)$/.exec(pair).slice(1));
	insist(given.every(([each])=>inputs.includes(each)),`Write its inputs as name=value. It has: ${inputs.join(", ") || "none"}.`);
	for(const[each,text]of given){
		const{table}=RULES.actions[id].inputs[each];
		insist(!table||!text||table.has(text),`${each} is one of: ${table && table.ids.slice(0, 40).join(", ")}.`);
	}
	return[id,given];
}
function toParty(relay,words){
	insist(isGm(relay.who),"Only the GM can do that.");
	const[call,members]=[callIn(words),party()];
	insist(members.length,"No character is controlled by a player.");
	members.forEach((creature)=>relay.press(creature,...call));
}
function toSelected(relay,words,selected){
	const call=callIn(words);
	chosen(relay,selected).forEach(([creature,token])=>relay.press(creature,...call,token));
}
function initiative(relay,words,selected){
	insist(MOD.order,"This game has no roll for the turn order.");
	toSelected(relay,[MOD.order,...words],selected);
	if(isGm(relay.who))sortTurns();
}
function reset(relay,words,selected){
	for(const[creature,token]of chosen(relay,selected).filter(([each])=>each.token)){
		delete memory().tokens[token.id];
		MOD.bars.forEach((_,place)=>token.set(barName(place,"value"),""));
		showOnTokens(creature);
	}
}
const toggle=(name,words)=>(relay,[value])=>{
	insist(isGm(relay.who),"Only the GM can do that.");
	insist(value==="on"||value==="off",`Write !rulepress ${name} on, or off.`);
	memory()[name]=value==="on";
	tell(relay.who,words[Number(memory()[name])]);
};
const COMMANDS=new Map(
	Object.entries({
		apply,
		sent,
		initiative,
		reset,
		party:toParty,
		do:toSelected,
		trust:toggle("trust",["What players send to others waits for a click.","What players send is applied at once."]),
		turns:toggle("turns",["Turns are ended by hand.","Moving the tracker on ends a turn."]),
	})
);
const HELP=`After!rulepress,type:
initiative:rolls it for the selected tokens
do ACTION:has the selected tokens perform it
party ACTION:has every player's character perform it
reset:makes the selected unlinked tokens like their sheet again
trust on,or off:whether what players send is applied with no click
turns on,or off:whether the tracker ends turns`;
const guarded=(handler)=>(...details)=>{
	try{
		handler(...details);
	}catch(error){
		log(`Rulepress: ${(error && error.stack) || error}`);
		try{
			tellGm("Something went wrong, and may be half done. The Mod console has the details.");
		}catch(another){
			log(`Rulepress: ${another}`);
		}
	}
};
function heard({type,content,playerid,selected}){
	const[start,name,...words]=String(content).trim().split(/\s+/);
	if(type!=="api"||start!=="!rulepress")return;
	const relay=new Relay(playerid);
	try{
		if(!COMMANDS.has(name))throw new Declined(HELP);
		COMMANDS.get(name)(relay,words,(selected||[]).map(({_id})=>getObj("graphic",_id)).filter(Boolean));
	}catch(error){
		if(!(error instanceof Declined))throw error;
		tell(playerid,error.reason);
	}
	relay.finish();
}
function trackerMoved(campaign,before){
	const creature=MOD.endTurn&&memory().turns&&creatureOn(tokenThatEnded(before.turnorder,campaign.get("turnorder")));
	const texts=creature&&textsOfCreature(creature);
	if(!creature||texts.get(MOD.out)==="1"||!isFor(RULES.actions[MOD.endTurn],texts.get(KIND)))return;
	const relay=new Relay("API");
	relay.press(creature,MOD.endTurn,[]);
	relay.finish();
}
function attributeChanged(attribute){
	const name=String(attribute.get("name")).toLowerCase();
	const creature=(name==="rp_build"||Object.keys(MOD.markers).includes(name))&&creatureAt({character:attribute.get("_characterid")});
	if(creature&&name==="rp_build")adopt(creature.character);
	else if(creature&&isCurrent(creature))showOnTokens(creature);
}
function tokenAdded(token){
	const creature=creatureOn(token);
	if(creature)adopt(creature.character);
}
function startMod(){
	buildGraph();
	on("ready",guarded(()=>{
		on("chat:message",guarded(heard));
		on("change:campaign:turnorder",guarded(trackerMoved));
		on("change:attribute",guarded(attributeChanged));
		on("add:attribute",guarded(attributeChanged));
		on("add:graphic",guarded(tokenAdded));
		on("change:graphic:represents",guarded(tokenAdded));
		on("change:graphic",guarded(tokenChanged));
		on("destroy:graphic",guarded(({id})=>delete memory().tokens[id]));
		findObjs({_type:"character"}).forEach(guarded(adopt));
		log(`Rulepress: ${RULES.name} ${RULES.version} is ready. Type !rulepress for its commands.`);
	}));
}
const TABLES={
	gear_list:table(["","name","category","grade","rarity","slot","stack","consumable","small","ip_cost","treasure","room","belt_slots","skill","craft_time","generic","generic_units","specific","specific_units","tool","effect"],[
		["","","other","e","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"",""],
		["basic_ball","Basic Ball","poke_ball","e","common","belt",5,true,false,1,0,0,0,"Electronics",2,"tumblestone",2,"basic_apricorn",1,"ball_kit","Catches a Pok\u00e9mon, at the plain catch rate."],
		["great_ball","Great Ball","poke_ball","c","common","belt",5,true,false,2,0,0,0,"Electronics",2,"tumblestone",4,"great_apricorn",1,"ball_kit","Catches at 1.75 times the rate."],
		["heal_ball","Heal Ball","poke_ball","d","common","belt",5,true,false,2,0,0,0,"Electronics",2,"tumblestone",6,"basic_apricorn",1,"ball_kit","What it catches regains all HP and PP, and is cured."],
		["master_ball","Master Ball","poke_ball","s","unique","belt",0,true,false,0,0,0,0,"",1,"",0,"",0,"","Always hits, and always catches."],
		["potion","Potion","restorative","e","common","belt",3,true,false,2,0,0,0,"Medicine",2,"wild_berries",2,"medicinal_leek",1,"field_lab","Restores 30 HP."],
		["super_potion","Super Potion","restorative","d","common","belt",3,true,false,3,0,0,0,"Medicine",2,"wild_berries",2,"medicinal_leek",2,"field_lab","Restores 75 HP."],
		["hyper_potion","Hyper Potion","restorative","b","common","belt",3,true,false,5,0,0,0,"Medicine",2,"wild_berries",2,"medicinal_leek",3,"field_lab","Restores 300 HP."],
		["antidote","Antidote","restorative","e","common","belt",3,true,false,1,0,0,0,"Medicine",2,"wild_berries",2,"medicinal_leek",1,"field_lab","Cures Poison and Blight."],
		["revive","Revive","restorative","c","common","belt",0,true,false,4,0,0,0,"",1,"",0,"",0,"","Wakes a fainted creature at half HP, without making it Weary."],
		["x_attack","X Attack","booster","d","common","belt",3,true,false,2,0,0,0,"",1,"",0,"",0,"","Raises Attack for a battle, by as much as the GM says."],
		["oran_berry","Oran Berry","food","e","common","belt",0,true,true,1,0,0,0,"",1,"",0,"",0,"","Restores an eighth of maximum HP. Eating it is free in Desperation."],
		["tiny_apple","Tiny Apple","food","e","common","belt",3,true,true,2,0,0,0,"",1,"",0,"",0,"","Restores 5 PP."],
		["blast_seed","Blast Seed","other","d","uncommon","belt",3,true,true,2,0,0,0,"",1,"",0,"",0,"","Its eater attacks a 3 m cone: Fire, power 35, accuracy 100."],
		["escape_orb","Escape Orb","other","c","common","belt",0,true,false,2,0,0,0,"",1,"",0,"",0,"","Carries the party to the closest exit, checkpoint or settlement."],
		["bank_orb","Bank Orb","other","d","common","belt",0,true,false,0,10,0,0,"",1,"",0,"",0,"","Treasure: +10 on your next Resources check."],
		["rare_quality_orb","Rare Quality Orb","other","b","rare","belt",0,true,false,0,30,0,0,"",1,"",0,"",0,"","Treasure: +30 on your next Resources check."],
		["fire_stone","Fire Stone","evolution_item","c","uncommon","packed",0,true,false,0,0,0,0,"",1,"",0,"",0,"","Evolves certain Fire Pok\u00e9mon."],
		["sword","Sword","weapon","d","common","held",0,false,false,0,0,0,0,"Handiwork",6,"scrap",4,"",0,"workshop_tools","Power 60, accuracy 100, range 1 m."],
		["bow","Bow","weapon","e","common","held",0,false,false,0,0,0,0,"",1,"",0,"",0,"","With plain arrows: power 60, accuracy 95, range 45 m."],
		["arrow","Arrow","ammo","e","common","belt",10,true,false,1,0,0,0,"Handiwork",1,"scrap",1,"",0,"","Ammunition for any kind of bow."],
		["leather_armour","Leather Armour","equipment","d","common","worn",0,false,false,0,0,0,0,"",1,"",0,"",0,"","Adds 10 to base Defence while worn."],
		["focus_band","Focus Band","equipment","c","uncommon","accessory",0,false,false,0,0,0,0,"Handiwork",3,"scrap",3,"",0,"workshop_tools","A wearer who would faint stays at 1 HP, 20% of the time."],
		["bandolier","Bandolier","equipment","d","common","worn",0,false,false,0,0,0,2,"",1,"",0,"",0,"","Adds 2 Belt slots while worn."],
		["rucksack","Rucksack","container","e","common","backpack",0,false,false,0,0,20,0,"",1,"",0,"",0,"","Holds 20 items or stacks."],
		["satchel","Satchel","container","e","common","accessory",0,false,false,0,0,6,0,"",1,"",0,"",0,"","Holds 6 items or stacks."],
		["ball_kit","Ball Kit","equipment","d","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","Tools for making and mending Pok\u00e9 Balls."],
		["field_lab","Field Lab","equipment","d","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","Tools for making medicine."],
		["workshop_tools","Workshop Tools","equipment","d","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","Tools for wood, cloth and metal."],
		["tumblestone","Tumblestone","material","e","common","packed",5,false,false,0,0,0,0,"",1,"",0,"",0,"","The generic material for Pok\u00e9 Balls."],
		["wild_berries","Wild Berries","material","e","common","packed",5,false,false,0,0,0,0,"",1,"",0,"",0,"","The generic material for medicine."],
		["scrap","Scrap","material","e","common","packed",5,false,false,0,0,0,0,"",1,"",0,"",0,"","The generic material for equipment."],
		["basic_apricorn","Basic Apricorn","material","e","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","The specific material for Basic and Heal Balls."],
		["great_apricorn","Great Apricorn","material","d","uncommon","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","The specific material for Great Balls."],
		["medicinal_leek","Medicinal Leek","material","e","common","packed",0,false,false,0,0,0,0,"",1,"",0,"",0,"","The specific material for medicine."],
	]),
	grades:table(["","name","from_level"],[["","",0],["e","E",1],["d","D",15],["c","C",25],["b","B",35],["a","A",45],["s","S",0],["s_plus","S+",0]]),
	rarities:table(["","name","shopping","gathering","colour"],[
		["","",0,0,""],
		["common","Common",20,15,"#52667a"],
		["uncommon","Uncommon",0,-10,"#2e7a40"],
		["rare","Rare",-20,-35,"#3f6fd1"],
		["unique","Unique",-40,-60,"#a35c0c"],
	]),
	gear_categories:table([""],[[""],["other"],["poke_ball"],["weapon"],["equipment"],["restorative"],["booster"],["food"],["evolution_item"],["ammo"],["container"],["material"]]),
	places:table(["","name","is_slot","use_cost"],[
		["","",true,1],
		["packed","In a container",false,2],
		["held","Held",true,1],
		["worn","Worn",true,1],
		["accessory","Accessory",true,1],
		["stash","Stash",true,1],
		["belt","Belt",true,1],
		["backpack","Backpack",true,1],
		["dropped","On the ground",false,1],
	]),
	builds:table(["","held","worn","accessory","stash","belt","backpack"],[["",0,1,1,1,0,0],["hero",1,1,1,1,3,1],["humanoid",1,1,1,1,3,0],["pokemon",0,1,1,1,1,0]]),
	feats:table(["","name","least","most"],[["","",0,0],["battle","A trainer or team battle",1,1],["rich_opponent","A rich opponent",3,3],["boss","A boss",5,5],["quest","A quest",1,10]]),
	"the options of last_kind":table([""],[[""],["purchase"],["recipe"],["check"]]),
};
const FUNCTIONS={
	still_counts:(c,$typed,$last_typed)=>((!same($typed,$last_typed))||c.get("same_terms"))?$typed:0,
	grade_modifier:(c,$wanted)=>(compare((TABLES.grades.ids.indexOf($wanted)+1),(TABLES.grades.ids.indexOf(c.get("grade"))+1))<0)?10:multiply(-10,subtract(TABLES.grades.ids.indexOf($wanted)+1,TABLES.grades.ids.indexOf(c.get("grade"))+1)),
	degrees_of:(c,$result,$full_dc)=>(compare($result,$full_dc)<=0)?add(add(1,floor(divide(subtract(lowest([$full_dc,100]),$result),10))),(compare($full_dc,100)>=0)?1:0):subtract(-1,floor(divide(subtract($result,$full_dc),10))),
	verdict:(c,$margin)=>digits(abs($margin))+" degree"+((compare(abs($margin),1)>0)?"s":"")+" of "+((compare($margin,0)>0)?"success":"failure"),
	plus:(c,$amount,$why)=>same($amount,0)?"":(" "+signed($amount)+" "+$why),
	owned:(c,$wanted)=>sum(c.items("inventory").filter(($piece)=>FUNCTIONS.same_name(c,fieldOf($piece,"name",""),$wanted)&&(!same(fieldOf($piece,"kept",""),"dropped"))).map(($piece)=>fieldOf($piece,"units",0))),
	craft_yield:(c,$margin,$of_grade,$per_stack)=>(compare($per_stack,0)>0)?add($per_stack,$margin):add(1,floor(divide(subtract($margin,1),TABLES.grades.ids.indexOf($of_grade)+1))),
	same_name:(c,$one,$other)=>same(foldText($one),foldText($other)),
	catalogued:(c,$wanted)=>nth(TABLES.gear_list.ids.filter(($each)=>FUNCTIONS.same_name(c,TABLES.gear_list.cell($each,"name"),$wanted)),1,""),
	same_goods:(c,$one,$other)=>((((((((((FUNCTIONS.same_name(c,fieldOf($one,"name",""),fieldOf($other,"name",""))&&same(fieldOf($one,"lent",false),fieldOf($other,"lent",false)))&&same(fieldOf($one,"gear_grade",""),fieldOf($other,"gear_grade","")))&&same(fieldOf($one,"rarity",""),fieldOf($other,"rarity","")))&&same(fieldOf($one,"stack_size",0),fieldOf($other,"stack_size",0)))&&same(fieldOf($one,"consumable",false),fieldOf($other,"consumable",false)))&&same(fieldOf($one,"small",false),fieldOf($other,"small",false)))&&same(fieldOf($one,"fits",""),fieldOf($other,"fits","")))&&same(fieldOf($one,"treasure",0),fieldOf($other,"treasure",0)))&&same(fieldOf($one,"room",0),fieldOf($other,"room",0)))&&same(fieldOf($one,"belt_slots",0),fieldOf($other,"belt_slots",0)))&&same(fieldOf($one,"effect",""),fieldOf($other,"effect","")),
	can_join:(c,$piece,$pile)=>FUNCTIONS.same_goods(c,$piece,$pile)&&(!(fieldOf($piece,"lent",false)&&((fieldOf($piece,"loadout",false)&&fieldOf($pile,"loadout",false))||(compare(add(fieldOf($piece,"units",0),fieldOf($pile,"units",0)),fieldOf($pile,"full_stack",0))>0)))),
	suits:(c,$piece,$slot)=>same($slot,"stash")?(fieldOf($piece,"small",false)&&fieldOf($piece,"consumable",false)):((((!TABLES.places.cell($slot,"is_slot"))||same($slot,"held"))||same($slot,fieldOf($piece,"fits","")))||((same($slot,"belt")&&fieldOf($piece,"consumable",false))&&(!truth(fieldOf($piece,"gear",""))))),
	storing_places:(c,$piece)=>TABLES.places.ids.filter(($each)=>((!among($each,["held","dropped"]))&&(!same($each,fieldOf($piece,"kept",""))))&&FUNCTIONS.suits(c,$piece,$each)),
	slot_limit:(c,$slot)=>add(fieldOf(c,memberFor($slot,["held","worn","accessory","stash","belt","backpack"],["held_extra","worn_extra","accessory_extra","stash_extra","belt_extra","backpack_extra"]),0),same($slot,"held")?TABLES.builds.cell(c.get("build"),"held"):(same($slot,"worn")?TABLES.builds.cell(c.get("build"),"worn"):(same($slot,"accessory")?TABLES.builds.cell(c.get("build"),"accessory"):(same($slot,"stash")?TABLES.builds.cell(c.get("build"),"stash"):(same($slot,"backpack")?TABLES.builds.cell(c.get("build"),"backpack"):(same($slot,"belt")?add(TABLES.builds.cell(c.get("build"),"belt"),sum(c.items("inventory").filter(($piece)=>fieldOf($piece,"equipped",false)).map(($piece)=>fieldOf($piece,"belt_slots",0)))):0)))))),
	per_slot:(c,$piece,$slot)=>among($slot,["belt","packed","dropped"])?fieldOf($piece,"full_stack",0):1,
	slots_filled:(c,$slot)=>sum(c.items("inventory").filter(($piece)=>same(fieldOf($piece,"kept",""),$slot)).map(($piece)=>ceil(divide(fieldOf($piece,"units",0),FUNCTIONS.per_slot(c,$piece,$slot))))),
	is_closed:(c,$wanted)=>c.items("closed").map(($entry)=>FUNCTIONS.same_name(c,fieldOf($entry,"name",""),$wanted)).some(truth),
	quantity_bought:(c,$margin,$of_grade,$per_stack,$more)=>(compare($per_stack,0)>0)?((compare($margin,0)>0)?subtract(add(multiply($per_stack,add(1,$more)),$margin),1):highest([0,add($per_stack,$margin)])):((compare($margin,0)>0)?add(add(1,$more),floor(divide(subtract($margin,1),TABLES.grades.ids.indexOf($of_grade)+1))):0),
	grade_gap:(c,$of_grade)=>highest([0,add(subtract(TABLES.grades.ids.indexOf(c.get("grade"))+1,TABLES.grades.ids.indexOf($of_grade)+1),1)]),
	pawn_value:(c,$of_grade,$of_rarity)=>c.get("gentler_pawning")?highest([1,subtract(floor(divide(add(multiply(4,TABLES.rarities.ids.indexOf($of_rarity)+1),multiply(3,TABLES.grades.ids.indexOf($of_grade)+1)),3)),FUNCTIONS.grade_gap(c,$of_grade))]):highest([0,floor(subtract(add(1,divide(add(multiply(4,TABLES.rarities.ids.indexOf($of_rarity)+1),multiply(3,TABLES.grades.ids.indexOf($of_grade)+1)),3)),FUNCTIONS.grade_gap(c,$of_grade)))]),
	lent_units:(c,$wanted)=>sum(c.items("inventory").filter(($piece)=>fieldOf($piece,"lent",false)&&FUNCTIONS.same_name(c,fieldOf($piece,"name",""),$wanted)).map(($piece)=>fieldOf($piece,"units",0))),
	loadout_units:(c,$wanted)=>sum(c.items("inventory").filter(($piece)=>fieldOf($piece,"loadout",false)&&FUNCTIONS.same_name(c,fieldOf($piece,"name",""),$wanted)).map(($piece)=>fieldOf($piece,"full_stack",0))),
};
const RULES={
	build:"2618ac13b8a1",
	name:"PTR 2e Gear",
	version:"1.1",
	attributes:{
		character_name:{label:"Name",type:TEXT,default:""},
		treasure_used:{label:"Treasure on the next check",type:INTEGER,default:0,min:0,flag:"rp_flag_treasure_used"},
		same_terms:{label:"Use them again",type:BOOLEAN,default:false},
		at_station:{label:"At a crafting station",type:BOOLEAN,default:false},
		typed_gathering_modifier:{label:"Typed gathering modifier",type:INTEGER,default:0,flag:"rp_flag_typed_gathering_modifier"},
		build:{label:"Creature",type:CHOICE,default:"hero",table:TABLES.builds,flag:"rp_flag_build"},
		held_extra:{label:"Extra Held slots",type:INTEGER,default:0,flag:"rp_flag_held_extra"},
		worn_extra:{label:"Extra Worn slots",type:INTEGER,default:0,flag:"rp_flag_worn_extra"},
		accessory_extra:{label:"Extra Accessory slots",type:INTEGER,default:0,flag:"rp_flag_accessory_extra"},
		stash_extra:{label:"Extra Stash slots",type:INTEGER,default:0,flag:"rp_flag_stash_extra"},
		belt_extra:{label:"Extra Belt slots",type:INTEGER,default:0,flag:"rp_flag_belt_extra"},
		backpack_extra:{label:"Extra Backpack slots",type:INTEGER,default:0,flag:"rp_flag_backpack_extra"},
		bag_room:{label:"Room in your everyday bag",type:INTEGER,default:10,min:0,flag:"rp_flag_bag_room"},
		container_room:{
			reads:["bag_room","inventory","inventory.equipped","inventory.room"],
			kept:readNumber,
			formula:c=>add(c.get("bag_room"),sum(c.items("inventory").filter(($piece)=>fieldOf($piece,"equipped",false)).map(($piece)=>fieldOf($piece,"room",0)))),
		},
		container_used:{reads:["inventory","inventory.full_stack","inventory.kept","inventory.units"],kept:readNumber,formula:c=>FUNCTIONS.slots_filled(c,"packed")},
		overfilled:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.ids.filter(($each)=>TABLES.places.cell($each,"is_slot")&&(compare(FUNCTIONS.slots_filled(c,$each),FUNCTIONS.slot_limit(c,$each))>0)),
			text:c=>c.get("overfilled").map(($item)=>TABLES.places.cell($item,"name")).filter(Boolean).join(", "),
		},
		in_combat:{label:"In combat",type:BOOLEAN,default:false},
		flinched:{label:"Flinched",type:BOOLEAN,default:false},
		free_draw:{label:"Free draw ready",type:BOOLEAN,default:false},
		shopping_done:{label:"Done shopping here",type:BOOLEAN,default:false},
		pawned:{label:"Pawned this Span",type:BOOLEAN,default:false},
		last_kind:{label:"Last kind",type:CHOICE,default:"",table:TABLES["the options of last_kind"],optional:true,flag:"rp_flag_last_kind"},
		last_name:{label:"Last name",type:TEXT,default:""},
		last_grade:{label:"Last grade",type:CHOICE,default:"e",table:TABLES.grades,flag:"rp_flag_last_grade"},
		last_rarity:{label:"Last rarity",type:CHOICE,default:"common",table:TABLES.rarities,flag:"rp_flag_last_rarity"},
		last_stack:{label:"Last stack",type:INTEGER,default:0,flag:"rp_flag_last_stack"},
		last_consumable:{label:"Last consumable",type:BOOLEAN,default:false},
		last_extra:{label:"Last extra",type:INTEGER,default:0,flag:"rp_flag_last_extra"},
		last_dc:{label:"Last dc",type:INTEGER,default:0,flag:"rp_flag_last_dc"},
		last_roll:{label:"Last roll",type:INTEGER,default:0,flag:"rp_flag_last_roll"},
		last_quantity:{label:"Last quantity",type:INTEGER,default:0,flag:"rp_flag_last_quantity"},
		last_loss:{label:"Last loss",type:INTEGER,default:0,flag:"rp_flag_last_loss"},
		typed_extra:{label:"Typed extra",type:INTEGER,default:0,flag:"rp_flag_typed_extra"},
		typed_modifier:{label:"Typed modifier",type:INTEGER,default:0,flag:"rp_flag_typed_modifier"},
		level:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_level"},
		resources:{label:"Resources",type:INTEGER,default:10,min:10,max:90,flag:"rp_flag_resources"},
		luck:{label:"Luck",type:INTEGER,default:0,min:0,max:100,flag:"rp_flag_luck"},
		luck_settled:{label:"Starting Luck rolled",type:BOOLEAN,default:false},
		grade:{
			reads:["level"],
			formula:c=>nth(TABLES.grades.ids,TABLES.grades.ids.filter(($each)=>(compare(0,TABLES.grades.cell($each,"from_level"))<0)&&(compare(TABLES.grades.cell($each,"from_level"),c.get("level"))<=0)).length,""),
		},
		ip:{label:"IP",type:NUMBER,default:0,min:0,pool:true,reads:["ip_max"],follow:c=>c.get("ip_max"),flag:"rp_flag_ip"},
		ip_max:{reads:["resources"],formula:c=>higher(0,add(12,floor(divide(c.get("resources"),10))))},
		loadout_cost:{
			reads:["inventory","inventory.ip_cost","inventory.loadout"],
			formula:c=>sum(c.items("inventory").filter(($piece)=>fieldOf($piece,"loadout",false)).map(($piece)=>fieldOf($piece,"ip_cost",0))),
		},
		in_town:{label:"In a place with shops",type:BOOLEAN,default:true},
		gentler_pawning:{label:"Pawn by the formula that the examples fit",type:BOOLEAN,default:false,isSetting:true},
		loadouts_only:{label:"IP buys only loadouts, in town",type:BOOLEAN,default:false,isSetting:true},
		rp_words_1:{reads:["grade"],formula:c=>TABLES.grades.cell(c.get("grade"),"name")},
		rp_bar_2:{reads:["ip","ip_max"],formula:c=>clamp(ceil(multiply(divide(c.get("ip"),c.get("ip_max")),40)),0,40)},
		rp_when_3:{reads:["ip","ip_max"],formula:c=>compare(c.get("ip"),c.get("ip_max"))>0},
		rp_words_4:{reads:["ip_max"],formula:c=>"Your IP are above their maximum, and count as "+digits(c.get("ip_max"))+"."},
		rp_when_5:{reads:["treasure_used"],formula:c=>compare(c.get("treasure_used"),0)>0},
		rp_words_6:{reads:["treasure_used"],formula:c=>"Treasure: "+signed(c.get("treasure_used"))+" on your next Resources check."},
		rp_when_7:{formula:c=>false||true},
		rp_when_8:{formula:c=>false},
		rp_words_9:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("packed","name")+" "+digits(FUNCTIONS.slots_filled(c,"packed"))+" / "+digits(FUNCTIONS.slot_limit(c,"packed")),
		},
		rp_tint_10:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"packed"),FUNCTIONS.slot_limit(c,"packed"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"packed"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_when_11:{formula:c=>true},
		rp_words_12:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("held","name")+" "+digits(FUNCTIONS.slots_filled(c,"held"))+" / "+digits(FUNCTIONS.slot_limit(c,"held")),
		},
		rp_tint_13:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"held"),FUNCTIONS.slot_limit(c,"held"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"held"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_14:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("worn","name")+" "+digits(FUNCTIONS.slots_filled(c,"worn"))+" / "+digits(FUNCTIONS.slot_limit(c,"worn")),
		},
		rp_tint_15:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"worn"),FUNCTIONS.slot_limit(c,"worn"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"worn"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_16:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("accessory","name")+" "+digits(FUNCTIONS.slots_filled(c,"accessory"))+" / "+digits(FUNCTIONS.slot_limit(c,"accessory")),
		},
		rp_tint_17:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"accessory"),FUNCTIONS.slot_limit(c,"accessory"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"accessory"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_18:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("stash","name")+" "+digits(FUNCTIONS.slots_filled(c,"stash"))+" / "+digits(FUNCTIONS.slot_limit(c,"stash")),
		},
		rp_tint_19:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"stash"),FUNCTIONS.slot_limit(c,"stash"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"stash"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_20:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("belt","name")+" "+digits(FUNCTIONS.slots_filled(c,"belt"))+" / "+digits(FUNCTIONS.slot_limit(c,"belt")),
		},
		rp_tint_21:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"belt"),FUNCTIONS.slot_limit(c,"belt"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"belt"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_22:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("backpack","name")+" "+digits(FUNCTIONS.slots_filled(c,"backpack"))+" / "+digits(FUNCTIONS.slot_limit(c,"backpack")),
		},
		rp_tint_23:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"backpack"),FUNCTIONS.slot_limit(c,"backpack"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"backpack"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_words_24:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>TABLES.places.cell("dropped","name")+" "+digits(FUNCTIONS.slots_filled(c,"dropped"))+" / "+digits(FUNCTIONS.slot_limit(c,"dropped")),
		},
		rp_tint_25:{
			reads:["accessory_extra","backpack_extra","belt_extra","build","held_extra","inventory","inventory.belt_slots","inventory.equipped","inventory.full_stack","inventory.kept","inventory.units","stash_extra","worn_extra"],
			formula:c=>(compare(FUNCTIONS.slots_filled(c,"dropped"),FUNCTIONS.slot_limit(c,"dropped"))>0)?"#b8322a":((compare(FUNCTIONS.slots_filled(c,"dropped"),0)>0)?"#2a9d9a":"#52667a"),
		},
		rp_number_26:{reads:["container_room"],formula:c=>c.get("container_room")},
		rp_marks_27:{reads:["container_room"],formula:c=>clamp(floor(c.get("container_room")),0,40)},
		rp_when_28:{
			reads:["container_room","container_used"],
			formula:c=>(compare(c.get("container_used"),c.get("container_room"))>0)||(compare(c.get("container_room"),40)>0),
		},
		rp_when_29:{reads:["overfilled"],formula:c=>truth(c.get("overfilled"))},
		rp_words_30:{reads:["overfilled"],formula:c=>"Too much in: "+c.get("overfilled").map(($item)=>TABLES.places.cell($item,"name")).filter(Boolean).join(", ")+"."},
		rp_when_31:{
			reads:["inventory","inventory.consumable","inventory.fits","inventory.gear","inventory.kept","inventory.small"],
			formula:c=>c.items("inventory").map(($piece)=>!FUNCTIONS.suits(c,$piece,fieldOf($piece,"kept",""))).some(truth),
		},
		rp_words_32:{
			reads:["inventory","inventory.called","inventory.consumable","inventory.fits","inventory.gear","inventory.kept","inventory.small"],
			formula:c=>"In the wrong slot, and of no use there: "+c.items("inventory").filter(($piece)=>!FUNCTIONS.suits(c,$piece,fieldOf($piece,"kept",""))).map(($piece)=>fieldOf($piece,"called","")).filter(Boolean).join(", ")+".",
		},
		rp_when_33:{reads:["container_room","container_used"],formula:c=>compare(c.get("container_used"),c.get("container_room"))>0},
		rp_when_34:{reads:["in_combat"],formula:c=>c.get("in_combat")},
		rp_when_35:{reads:["flinched","in_combat"],formula:c=>c.get("in_combat")||c.get("flinched")},
		rp_when_36:{reads:["flinched","free_draw"],formula:c=>c.get("free_draw")&&(!c.get("flinched"))},
		rp_when_37:{reads:["inventory"],formula:c=>same(c.items("inventory").length,0)},
		rp_when_51:{reads:["loadouts_only"],formula:c=>!c.get("loadouts_only")},
		rp_when_52:{reads:["typed_extra","typed_modifier"],formula:c=>(!same(c.get("typed_extra"),0))||(!same(c.get("typed_modifier"),0))},
		rp_words_53:{
			reads:["typed_extra","typed_modifier"],
			formula:c=>"Already used: "+[truth(c.get("typed_extra"))?("thrifting for "+digits(c.get("typed_extra"))):"",truth(c.get("typed_modifier"))?("a modifier of "+signed(c.get("typed_modifier"))):""].filter(Boolean).join(" and ")+".",
		},
		rp_words_54:{
			reads:["inventory","inventory.called","inventory.offered"],
			formula:c=>c.items("inventory").map(($piece)=>fieldOf($piece,"offered",false)).some(truth)?("Offered with the next roll: "+c.items("inventory").filter(($piece)=>fieldOf($piece,"offered",false)).map(($piece)=>fieldOf($piece,"called","")).filter(Boolean).join(", ")+"."):"To add a treasure to the roll, Use it first. To trade an item in, switch on Offer in its row.",
		},
		rp_when_55:{reads:["last_kind"],formula:c=>truth(c.get("last_kind"))},
		rp_words_56:{
			reads:["last_dc","last_name","last_roll"],
			formula:c=>c.get("last_name")+": "+digits(c.get("last_roll"))+" against DC "+digits(lowest([c.get("last_dc"),100]))+", "+FUNCTIONS.verdict(c,FUNCTIONS.degrees_of(c,c.get("last_roll"),c.get("last_dc")))+".",
		},
		rp_when_57:{reads:["typed_gathering_modifier"],formula:c=>!same(c.get("typed_gathering_modifier"),0)},
		rp_words_58:{reads:["typed_gathering_modifier"],formula:c=>"Already used: a modifier of "+signed(c.get("typed_gathering_modifier"))+"."},
		gather_ware:{type:CHOICE,default:"",table:TABLES.gear_list,optional:true,flag:"rp_flag_gather_ware",isInput:true},
		gather_other_name:{type:TEXT,default:"",isInput:true},
		gather_scarcity:{type:CHOICE,default:"common",table:TABLES.rarities,flag:"rp_flag_gather_scarcity",isInput:true},
		gather_skill_value:{type:INTEGER,default:0,min:0,flag:"rp_flag_gather_skill_value",isInput:true},
		gather_modifier:{type:INTEGER,default:0,flag:"rp_flag_gather_modifier",isInput:true},
		shop_ware:{type:CHOICE,default:"",table:TABLES.gear_list,optional:true,flag:"rp_flag_shop_ware",isInput:true},
		shop_other_name:{type:TEXT,default:"",isInput:true},
		shop_item_grade:{type:CHOICE,default:"e",table:TABLES.grades,flag:"rp_flag_shop_item_grade",isInput:true},
		shop_item_rarity:{type:CHOICE,default:"common",table:TABLES.rarities,flag:"rp_flag_shop_item_rarity",isInput:true},
		shop_stack:{type:INTEGER,default:0,min:0,flag:"rp_flag_shop_stack",isInput:true},
		shop_used_up:{type:BOOLEAN,default:false,isInput:true},
		shop_extra:{type:INTEGER,default:0,min:0,flag:"rp_flag_shop_extra",isInput:true},
		shop_modifier:{type:INTEGER,default:0,flag:"rp_flag_shop_modifier",isInput:true},
		spend_luck_points:{type:INTEGER,default:0,min:0,flag:"rp_flag_spend_luck_points",isInput:true},
		spend_resource_points:{type:INTEGER,default:0,min:0,flag:"rp_flag_spend_resource_points",isInput:true},
		pawn_item_grade:{type:CHOICE,default:"e",table:TABLES.grades,flag:"rp_flag_pawn_item_grade",isInput:true},
		pawn_item_rarity:{type:CHOICE,default:"common",table:TABLES.rarities,flag:"rp_flag_pawn_item_rarity",isInput:true},
		gain_resources_feat:{type:CHOICE,default:"battle",table:TABLES.feats,flag:"rp_flag_gain_resources_feat",isInput:true},
		gain_resources_quest_reward:{type:INTEGER,default:1,min:1,max:10,flag:"rp_flag_gain_resources_quest_reward",isInput:true},
		lose_resources_amount:{type:INTEGER,default:1,min:0,flag:"rp_flag_lose_resources_amount",isInput:true},
		take_loadout_ware:{type:CHOICE,default:"basic_ball",table:TABLES.gear_list,flag:"rp_flag_take_loadout_ware",isInput:true},
		get_on_the_spot_ware:{type:CHOICE,default:"",table:TABLES.gear_list,optional:true,flag:"rp_flag_get_on_the_spot_ware",isInput:true},
		get_on_the_spot_other_name:{type:TEXT,default:"",isInput:true},
		get_on_the_spot_other_cost:{type:INTEGER,default:1,min:1,flag:"rp_flag_get_on_the_spot_other_cost",isInput:true},
	},
	lists:{
		recipes:{
			label:"Crafting manual",
			ordered:true,
			fields:{
				name:{label:"Makes",type:TEXT,default:"",own:["recipes.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"name")},
				gear:{label:"From the catalogue",type:CHOICE,default:"",table:TABLES.gear_list,optional:true,flag:"rp_flag_gear"},
				learned:{label:"Learned",type:BOOLEAN,default:false},
				gear_grade:{
					label:"Item's Grade",
					type:CHOICE,
					default:"e",
					table:TABLES.grades,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"grade"),
					flag:"rp_flag_gear_grade",
				},
				rarity:{
					label:"Item's rarity",
					type:CHOICE,
					default:"common",
					table:TABLES.rarities,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"rarity"),
					flag:"rp_flag_rarity",
				},
				stack_size:{
					label:"Stack",
					type:INTEGER,
					default:0,
					min:0,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"stack"),
					flag:"rp_flag_stack_size",
				},
				skill_name:{label:"Skill",type:TEXT,default:"",own:["recipes.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"skill")},
				skill:{label:"Your skill",type:INTEGER,default:25,min:0,flag:"rp_flag_skill"},
				gm_modifier:{label:"GM's modifier",type:INTEGER,default:0,flag:"rp_flag_gm_modifier"},
				craft_time:{
					label:"Spans",
					type:INTEGER,
					default:1,
					min:1,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"craft_time"),
					flag:"rp_flag_craft_time",
				},
				generic:{
					label:"Generic material",
					type:TEXT,
					default:"",
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell(TABLES.gear_list.cell($row.get("gear"),"generic"),"name"),
				},
				generic_units:{
					label:"Needs",
					type:INTEGER,
					default:0,
					min:0,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"generic_units"),
					flag:"rp_flag_generic_units",
				},
				specific:{
					label:"Specific material",
					type:TEXT,
					default:"",
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell(TABLES.gear_list.cell($row.get("gear"),"specific"),"name"),
				},
				specific_units:{
					label:"Needs",
					type:INTEGER,
					default:0,
					min:0,
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"specific_units"),
					flag:"rp_flag_specific_units",
				},
				tool:{
					label:"Tool",
					type:TEXT,
					default:"",
					own:["recipes.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell(TABLES.gear_list.cell($row.get("gear"),"tool"),"name"),
				},
				underway:{label:"Underway",type:BOOLEAN,default:false},
				setbacks:{label:"Setbacks",type:INTEGER,default:0,min:0,flag:"rp_flag_setbacks"},
				progress:{label:"Progress",type:NUMBER,default:0,min:0,pool:true,flag:"rp_flag_progress"},
				progress_max:{own:["recipes.craft_time","recipes.setbacks"],formula:(c,$row)=>higher(0,add($row.get("craft_time"),$row.get("setbacks")))},
				recipe_grade:{
					own:["recipes.gear_grade"],
					formula:(c,$row)=>nth(TABLES.grades.ids,lowest([TABLES.grades.ids.length,add(TABLES.grades.ids.indexOf($row.get("gear_grade"))+1,2)]),""),
				},
				recipe_rarity:{
					own:["recipes.rarity"],
					formula:(c,$row)=>nth(TABLES.rarities.ids,lowest([TABLES.rarities.ids.length,add(TABLES.rarities.ids.indexOf($row.get("rarity"))+1,1)]),""),
				},
				lacking:{
					reads:["at_station","inventory","inventory.kept","inventory.name","inventory.units"],
					own:["recipes.generic","recipes.generic_units","recipes.specific","recipes.specific_units","recipes.tool"],
					formula:(c,$row)=>[(truth($row.get("generic"))&&(compare(FUNCTIONS.owned(c,$row.get("generic")),$row.get("generic_units"))<0))?(digits(subtract($row.get("generic_units"),FUNCTIONS.owned(c,$row.get("generic"))))+" "+$row.get("generic")):"",(truth($row.get("specific"))&&(compare(FUNCTIONS.owned(c,$row.get("specific")),$row.get("specific_units"))<0))?(digits(subtract($row.get("specific_units"),FUNCTIONS.owned(c,$row.get("specific"))))+" "+$row.get("specific")):"",((truth($row.get("tool"))&&(!c.get("at_station")))&&(compare(FUNCTIONS.owned(c,$row.get("tool")),1)<0))?($row.get("tool")+" or a station"):""].filter(Boolean).join(", "),
				},
				rp_when_59:{own:["recipes.lacking","recipes.learned"],formula:(c,$row)=>$row.get("learned")&&truth($row.get("lacking"))},
				rp_words_60:{own:["recipes.lacking"],formula:(c,$row)=>"Needs "+$row.get("lacking")},
				rp_when_61:{own:["recipes.underway"],formula:(c,$row)=>$row.get("underway")},
				rp_marks_62:{own:["recipes.progress_max"],formula:(c,$row)=>clamp(floor($row.get("progress_max")),0,40)},
				rp_when_63:{
					own:["recipes.progress","recipes.progress_max"],
					formula:(c,$row)=>(compare($row.get("progress"),$row.get("progress_max"))>0)||(compare($row.get("progress_max"),40)>0),
				},
				rp_when_64:{own:["recipes.learned"],formula:(c,$row)=>!$row.get("learned")},
				rp_when_65:{own:["recipes.learned","recipes.underway"],formula:(c,$row)=>$row.get("learned")&&(!$row.get("underway"))},
				rp_when_66:{
					reads:["last_kind","last_name"],
					own:["recipes.learned","recipes.name"],
					formula:(c,$row)=>(same(c.get("last_kind"),"recipe")&&same(c.get("last_name"),$row.get("name")))&&(!$row.get("learned")),
				},
				rp_words_67:{
					own:["recipes.recipe_grade","recipes.recipe_rarity"],
					formula:(c,$row)=>"The recipe is Grade "+TABLES.grades.cell($row.get("recipe_grade"),"name")+", "+TABLES.rarities.cell($row.get("recipe_rarity"),"name")+".",
				},
				rp_tint_68:{own:["recipes.rarity"],formula:(c,$row)=>TABLES.rarities.cell($row.get("rarity"),"colour")},
			},
		},
		inventory:{
			label:"Inventory",
			ordered:true,
			fields:{
				name:{label:"Item",type:TEXT,default:"",own:["inventory.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"name")},
				gear:{label:"From the catalogue",type:CHOICE,default:"",table:TABLES.gear_list,optional:true,flag:"rp_flag_gear"},
				units:{label:"\u00d7",type:INTEGER,default:1,min:0,flag:"rp_flag_units"},
				kept:{label:"Where",type:CHOICE,default:"packed",table:TABLES.places,flag:"rp_flag_kept"},
				gear_category:{
					label:"Category",
					type:CHOICE,
					default:"other",
					table:TABLES.gear_categories,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"category"),
					flag:"rp_flag_gear_category",
				},
				gear_grade:{
					label:"Grade",
					type:CHOICE,
					default:"e",
					table:TABLES.grades,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"grade"),
					flag:"rp_flag_gear_grade",
				},
				rarity:{
					label:"Rarity",
					type:CHOICE,
					default:"common",
					table:TABLES.rarities,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"rarity"),
					flag:"rp_flag_rarity",
				},
				fits:{
					label:"Its slot",
					type:CHOICE,
					default:"packed",
					table:TABLES.places,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"slot"),
					flag:"rp_flag_fits",
				},
				stack_size:{
					label:"Stack",
					type:INTEGER,
					default:0,
					min:0,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"stack"),
					flag:"rp_flag_stack_size",
				},
				consumable:{label:"Consumable",type:BOOLEAN,default:false,own:["inventory.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"consumable")},
				small:{label:"Fits the Stash",type:BOOLEAN,default:false,own:["inventory.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"small")},
				ip_cost:{
					label:"IP cost",
					type:INTEGER,
					default:0,
					min:0,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"ip_cost"),
					flag:"rp_flag_ip_cost",
				},
				treasure:{
					label:"Treasure bonus",
					type:INTEGER,
					default:0,
					min:0,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"treasure"),
					flag:"rp_flag_treasure",
				},
				room:{
					label:"Holds stacks",
					type:INTEGER,
					default:0,
					min:0,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"room"),
					flag:"rp_flag_room",
				},
				belt_slots:{
					label:"Adds Belt slots",
					type:INTEGER,
					default:0,
					min:0,
					own:["inventory.gear"],
					follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"belt_slots"),
					flag:"rp_flag_belt_slots",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["inventory.gear"],follow:(c,$row)=>TABLES.gear_list.cell($row.get("gear"),"effect")},
				loadout:{label:"In the loadout",type:BOOLEAN,default:false},
				borrowed:{label:"Split from a loadout stack",type:BOOLEAN,default:false},
				lent:{own:["inventory.borrowed","inventory.loadout"],formula:(c,$row)=>$row.get("loadout")||$row.get("borrowed")},
				offered:{label:"Offer with the next roll",type:BOOLEAN,default:false},
				full_stack:{own:["inventory.stack_size"],formula:(c,$row)=>highest([1,$row.get("stack_size")])},
				equipped:{
					own:["inventory.fits","inventory.kept","inventory.units"],
					formula:(c,$row)=>(TABLES.places.cell($row.get("kept"),"is_slot")&&same($row.get("kept"),$row.get("fits")))&&(compare($row.get("units"),0)>0),
				},
				called:{own:["inventory.name"],formula:(c,$row)=>otherwise($row.get("name"),()=>"That item")},
				rp_when_38:{own:["inventory.lent"],formula:(c,$row)=>$row.get("lent")},
				rp_when_39:{
					reads:["inventory.consumable","inventory.fits","inventory.gear","inventory.small"],
					own:["inventory.kept"],
					formula:(c,$row)=>!FUNCTIONS.suits(c,$row,$row.get("kept")),
				},
				rp_tint_40:{formula:(c,$row)=>"#b8322a"},
				rp_when_41:{own:["inventory.offered"],formula:(c,$row)=>$row.get("offered")},
				rp_words_42:{own:["inventory.kept"],formula:(c,$row)=>TABLES.places.cell($row.get("kept"),"name")},
				rp_when_43:{own:["inventory.kept"],formula:(c,$row)=>!same($row.get("kept"),"held")},
				rp_when_44:{
					reads:["inventory.consumable","inventory.fits","inventory.gear","inventory.kept","inventory.small"],
					formula:(c,$row)=>truth(FUNCTIONS.storing_places(c,$row)),
				},
				rp_when_45:{own:["inventory.kept"],formula:(c,$row)=>same($row.get("kept"),"held")},
				rp_when_46:{own:["inventory.lent"],formula:(c,$row)=>!$row.get("lent")},
				rp_when_47:{own:["inventory.ip_cost","inventory.lent"],formula:(c,$row)=>(!$row.get("lent"))&&(compare($row.get("ip_cost"),0)>0)},
				rp_when_48:{own:["inventory.loadout"],formula:(c,$row)=>$row.get("loadout")},
				rp_when_49:{own:["inventory.borrowed"],formula:(c,$row)=>$row.get("borrowed")},
				rp_tint_50:{own:["inventory.rarity"],formula:(c,$row)=>TABLES.rarities.cell($row.get("rarity"),"colour")},
			},
		},
		closed:{label:"Closed until the restock",ordered:true,fields:{name:{label:"Item",type:TEXT,default:""}}},
	},
	actions:{
		resources_check:{
			label:"Resources check",
			inputs:{modifier:{label:"GM's modifier",type:INTEGER,default:0}},
			reads:["character_name","inventory","inventory.called","inventory.loadout","inventory.offered","inventory.treasure","inventory.units","last_dc","last_kind","last_loss","last_name","last_rarity","last_roll","resources","treasure_used"],
			writes:["inventory","inventory.offered","inventory.units","last_dc","last_kind","last_loss","last_name","last_rarity","last_roll","treasure_used"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			blanks:{"result.natural":0,"result.faces":[],"result.dropped":[]},
			steps:(c,v,run)=>{
				v.treasure_bonus=c.get("treasure_used");
				run.set(c.top,"treasure_used",0);
				for(const $trinket of c.items("inventory").filter(($trinket)=>(fieldOf($trinket,"offered",false)&&(compare(fieldOf($trinket,"treasure",0),0)>0))&&(compare(fieldOf($trinket,"units",0),0)>0))){
					v.treasure_bonus=add(v.treasure_bonus,fieldOf($trinket,"treasure",0));
					run.say(4,"You use up 1 \u00d7 "+fieldOf($trinket,"called","")+".");
					run.set($trinket,"units",subtract(fieldOf($trinket,"units",0),1));
					run.set($trinket,"offered",false);
					if((compare(fieldOf($trinket,"units",0),1)<0)&&(!fieldOf($trinket,"loadout",false))){
						run.remove($trinket);
					}
				}
				v.full_dc=add(add(c.get("resources"),v.treasure_bonus),v.modifier);
				v.dc_working=((digits(c.get("resources"))+" Resources")+FUNCTIONS.plus(c,floor(v.treasure_bonus),"treasure"))+FUNCTIONS.plus(c,v.modifier,"GM");
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				run.set(c.top,"last_kind","check");
				run.set(c.top,"last_name","Resources check");
				run.set(c.top,"last_rarity","common");
				run.set(c.top,"last_dc",floor(v.full_dc));
				run.set(c.top,"last_roll",floor(v.result));
				run.set(c.top,"last_loss",0);
				if(compare(v.degrees,0)<0){
					run.say(23,"You may spend Luck or Resources on this roll from the Shopping tab.");
				}
			},
			card:{
				title:(c,v)=>"Resources check",
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
				],
			},
		},
		gather:{
			label:"Gather",
			inputs:{
				ware:{label:"Materials for",type:CHOICE,default:"",table:TABLES.gear_list,optional:true,stored:"gather_ware"},
				other_name:{label:"Or a recipe's name",type:TEXT,default:"",stored:"gather_other_name"},
				scarcity:{label:"Scarcity here",type:CHOICE,default:"common",table:TABLES.rarities,stored:"gather_scarcity"},
				skill_value:{label:"Skill (0 for Resources)",type:INTEGER,default:0,min:0,stored:"gather_skill_value"},
				modifier:{label:"GM's modifier",type:INTEGER,default:0,stored:"gather_modifier"},
			},
			reads:["character_name","in_combat","inventory","inventory.called","inventory.consumable","inventory.gear","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.treasure","inventory.units","recipes","recipes.generic","recipes.name","recipes.specific","resources","same_terms","treasure_used","typed_gathering_modifier"],
			writes:["inventory","inventory.consumable","inventory.name","inventory.offered","inventory.units","same_terms","treasure_used","typed_gathering_modifier"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			blanks:{treasure_bonus:0,arrival:null,"result.natural":0,"result.faces":[],"result.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				v.sought=otherwise(TABLES.gear_list.cell(v.ware,"name"),()=>v.other_name);
				v.written=nth(c.items("recipes").filter(($recipe)=>truth(v.sought)&&FUNCTIONS.same_name(c,fieldOf($recipe,"name",""),v.sought)),1,null);
				v.listed=otherwise(v.ware,()=>FUNCTIONS.catalogued(c,v.other_name));
				v.generic_name=truth(v.written)?fieldOf(v.written,"generic",""):(truth(v.sought)?TABLES.gear_list.cell(TABLES.gear_list.cell(v.listed,"generic"),"name"):"Generic material");
				v.specific_name=truth(v.written)?fieldOf(v.written,"specific",""):(truth(v.sought)?TABLES.gear_list.cell(TABLES.gear_list.cell(v.listed,"specific"),"name"):"Specific material");
				if((!truth(v.generic_name))&&(!truth(v.specific_name))){
					run.forbid("No materials are listed for "+v.sought+". Name them in a row of your crafting manual.");
				}
				v.gm_bonus=FUNCTIONS.still_counts(c,v.modifier,c.get("typed_gathering_modifier"));
				v.left_over=!same(v.gm_bonus,v.modifier);
				if(v.left_over){
					run.say(12,"The thrifting or modifier left from your last roll is not counted again.");
				}
				run.set(c.top,"same_terms",false);
				run.set(c.top,"typed_gathering_modifier",v.modifier);
				if(same(v.skill_value,0)){
					v.treasure_bonus=c.get("treasure_used");
					run.set(c.top,"treasure_used",0);
					for(const $trinket of c.items("inventory").filter(($trinket)=>(fieldOf($trinket,"offered",false)&&(compare(fieldOf($trinket,"treasure",0),0)>0))&&(compare(fieldOf($trinket,"units",0),0)>0))){
						v.treasure_bonus=add(v.treasure_bonus,fieldOf($trinket,"treasure",0));
						run.say(20,"You use up 1 \u00d7 "+fieldOf($trinket,"called","")+".");
						run.set($trinket,"units",subtract(fieldOf($trinket,"units",0),1));
						run.set($trinket,"offered",false);
						if((compare(fieldOf($trinket,"units",0),1)<0)&&(!fieldOf($trinket,"loadout",false))){
							run.remove($trinket);
						}
					}
				}
				v.full_dc=add(add(add(otherwise(v.skill_value,()=>c.get("resources")),TABLES.rarities.cell(v.scarcity,"gathering")),v.treasure_bonus),v.gm_bonus);
				v.dc_working=(((truth(v.skill_value)?(digits(v.skill_value)+" skill"):(digits(c.get("resources"))+" Resources"))+FUNCTIONS.plus(c,TABLES.rarities.cell(v.scarcity,"gathering"),"scarcity"))+FUNCTIONS.plus(c,floor(v.treasure_bonus),"treasure"))+FUNCTIONS.plus(c,floor(v.gm_bonus),"GM");
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				v.generic_stacks=((compare(v.degrees,0)>0)&&truth(v.generic_name))?add(1,floor(divide(subtract(v.degrees,1),2))):0;
				v.specific_found=truth(v.specific_name)?highest([0,v.degrees]):0;
				v.ware_name=v.generic_name;
				v.its_grade=TABLES.gear_list.cell(FUNCTIONS.catalogued(c,v.ware_name),"grade");
				v.its_rarity=TABLES.gear_list.cell(FUNCTIONS.catalogued(c,v.ware_name),"rarity");
				v.its_stack=otherwise(TABLES.gear_list.cell(FUNCTIONS.catalogued(c,v.ware_name),"stack"),()=>5);
				v.number=multiply(v.generic_stacks,v.its_stack);
				v.is_consumable=false;
				v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
				}else{
					if(compare(v.number,0)>0){
						v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
						if(!truth(fieldOf(v.arrival,"gear",""))){
							run.set(v.arrival,"name",v.ware_name);
							run.set(v.arrival,"consumable",v.is_consumable);
						}
					}
				}
				v.ware_name=v.specific_name;
				v.its_grade=TABLES.gear_list.cell(FUNCTIONS.catalogued(c,v.ware_name),"grade");
				v.its_rarity=TABLES.gear_list.cell(FUNCTIONS.catalogued(c,v.ware_name),"rarity");
				v.its_stack=0;
				v.number=v.specific_found;
				v.is_consumable=false;
				v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
				}else{
					if(compare(v.number,0)>0){
						v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
						if(!truth(fieldOf(v.arrival,"gear",""))){
							run.set(v.arrival,"name",v.ware_name);
							run.set(v.arrival,"consumable",v.is_consumable);
						}
					}
				}
			},
			card:{
				title:(c,v)=>"Gather",
				subtitle:(c,v)=>v.sought,
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				colour:(c,v)=>TABLES.rarities.cell(v.scarcity,"colour"),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
					{
						label:"Stacks of generic material",
						result:"generic_stacks",
						when:(c,v)=>truth(v.generic_name),
						value:(c,v)=>digits(v.generic_stacks),
						detail:(c,v)=>v.generic_name,
					},
					{
						label:"Specific material",
						result:"specific_found",
						when:(c,v)=>truth(v.specific_name),
						value:(c,v)=>digits(v.specific_found),
						detail:(c,v)=>v.specific_name,
					},
				],
			},
		},
		learn_recipe:{
			label:"Learn from a teacher",
			list:"recipes",
			inputs:{},
			reads:["character_name","grade","in_combat","in_town","last_dc","last_kind","last_loss","last_name","last_rarity","last_roll","recipes","shopping_done"],
			own:["recipes.gm_modifier","recipes.learned","recipes.name","recipes.recipe_grade","recipes.recipe_rarity","recipes.skill"],
			writes:["last_dc","last_kind","last_loss","last_name","last_rarity","last_roll"],
			writesOwn:["recipes.gm_modifier","recipes.learned"],
			adds:["recipes"],
			isTitledByRow:true,
			blanks:{"result.natural":0,"result.faces":[],"result.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!truth(v.row.get("name"))){
					run.forbid("Choose or name the item first.");
				}
				if(v.row.get("learned")){
					run.forbid("You know that recipe already.");
				}
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				if(c.get("shopping_done")){
					run.forbid("You have shopped here already. Wait for the restock.");
				}
				v.full_dc=add(add(add(v.row.get("skill"),FUNCTIONS.grade_modifier(c,v.row.get("recipe_grade"))),TABLES.rarities.cell(v.row.get("recipe_rarity"),"shopping")),v.row.get("gm_modifier"));
				v.dc_working=(((digits(v.row.get("skill"))+" skill")+FUNCTIONS.plus(c,FUNCTIONS.grade_modifier(c,v.row.get("recipe_grade")),"Grade"))+FUNCTIONS.plus(c,TABLES.rarities.cell(v.row.get("recipe_rarity"),"shopping"),"rarity"))+FUNCTIONS.plus(c,v.row.get("gm_modifier"),"GM");
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				run.set(v.row,"learned",compare(v.degrees,0)>0);
				run.set(c.top,"last_kind","recipe");
				run.set(c.top,"last_name",v.row.get("name"));
				run.set(c.top,"last_rarity",v.row.get("recipe_rarity"));
				run.set(c.top,"last_dc",floor(v.full_dc));
				run.set(c.top,"last_roll",floor(v.result));
				run.set(c.top,"last_loss",0);
				run.set(v.row,"gm_modifier",0);
				run.say(27,v.row.get("learned")?"You learn the recipe.":"You may still spend Luck or Resources on this roll.");
			},
			card:{
				title:(c,v)=>"Recipe: "+v.row.get("name"),
				subtitle:(c,v)=>"Grade "+TABLES.grades.cell(v.row.get("recipe_grade"),"name")+" \u00b7 "+TABLES.rarities.cell(v.row.get("recipe_rarity"),"name"),
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
				],
			},
		},
		study_recipe:{
			label:"Study a found recipe",
			list:"recipes",
			inputs:{},
			reads:["character_name","in_combat","recipes"],
			own:["recipes.gm_modifier","recipes.learned","recipes.name","recipes.skill"],
			writesOwn:["recipes.gm_modifier","recipes.learned"],
			adds:["recipes"],
			isTitledByRow:true,
			blanks:{"result.natural":0,"result.faces":[],"result.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!truth(v.row.get("name"))){
					run.forbid("Choose or name the item first.");
				}
				if(v.row.get("learned")){
					run.forbid("You know that recipe already.");
				}
				v.full_dc=add(add(v.row.get("skill"),-20),v.row.get("gm_modifier"));
				v.dc_working=((digits(v.row.get("skill"))+" skill")+FUNCTIONS.plus(c,-20,"Hard"))+FUNCTIONS.plus(c,v.row.get("gm_modifier"),"GM");
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				run.set(v.row,"learned",compare(v.degrees,0)>0);
				run.set(v.row,"gm_modifier",0);
				run.say(15,v.row.get("learned")?"You learn the recipe.":"The downtime passes, and you have not mastered it.");
			},
			card:{
				title:(c,v)=>"Recipe: "+v.row.get("name"),
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
				],
			},
		},
		begin_project:{
			label:"Begin project",
			list:"recipes",
			inputs:{},
			reads:["character_name","in_combat","recipes"],
			own:["recipes.lacking","recipes.learned","recipes.name","recipes.progress","recipes.progress_max","recipes.rarity","recipes.setbacks","recipes.underway"],
			writesOwn:["recipes.progress","recipes.setbacks","recipes.underway"],
			adds:["recipes"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(!v.row.get("learned")){
					run.forbid("You have not learned that recipe.");
				}
				if(v.row.get("underway")){
					run.forbid("That project is already under way.");
				}
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(truth(v.row.get("lacking"))){
					run.forbid("You still need "+v.row.get("lacking")+".");
				}
				run.set(v.row,"underway",true);
				run.set(v.row,"setbacks",0);
				run.set(v.row,"progress",0);
			},
			card:{
				title:(c,v)=>"Project: "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"Spans on the clock",value:(c,v)=>digits(v.row.get("progress_max"))}],
			},
		},
		craft:{
			label:"Craft for a Span",
			list:"recipes",
			inputs:{},
			reads:["character_name","grade","in_combat","inventory","inventory.consumable","inventory.gear","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.units","recipes"],
			own:["recipes.craft_time","recipes.gear_grade","recipes.generic","recipes.generic_units","recipes.gm_modifier","recipes.lacking","recipes.name","recipes.progress","recipes.progress_max","recipes.rarity","recipes.setbacks","recipes.skill","recipes.specific","recipes.specific_units","recipes.stack_size","recipes.underway"],
			writes:["inventory","inventory.consumable","inventory.name","inventory.units"],
			writesOwn:["recipes.gm_modifier","recipes.progress","recipes.setbacks","recipes.underway"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory","recipes"],
			isTitledByRow:true,
			blanks:{
				material:"",
				owed:0,
				from_here:0,
				number:0,
				ware_name:"",
				its_grade:"",
				its_rarity:"",
				its_stack:0,
				is_consumable:false,
				pile:null,
				arrival:null,
				"result.natural":0,
				"result.faces":[],
				"result.dropped":[],
			},
			steps:(c,v,run)=>{
				if(!v.row.get("underway")){
					run.forbid("Begin the project first.");
				}
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(truth(v.row.get("lacking"))){
					run.forbid("You still need "+v.row.get("lacking")+".");
				}
				v.full_dc=add(add(v.row.get("skill"),FUNCTIONS.grade_modifier(c,v.row.get("gear_grade"))),v.row.get("gm_modifier"));
				v.dc_working=((digits(v.row.get("skill"))+" skill")+FUNCTIONS.plus(c,FUNCTIONS.grade_modifier(c,v.row.get("gear_grade")),"Grade"))+FUNCTIONS.plus(c,v.row.get("gm_modifier"),"GM");
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				v.filled=(compare(v.degrees,0)>0)?add(1,floor(divide(v.degrees,3))):-1;
				v.filled=clamp(v.filled,negate(v.row.get("progress")),subtract(v.row.get("progress_max"),v.row.get("progress")));
				run.set(v.row,"progress",add(v.row.get("progress"),v.filled));
				run.set(v.row,"gm_modifier",0);
				if((compare(negate(v.degrees),3)>=0)&&(compare(v.row.get("progress_max"),multiply(2,v.row.get("craft_time")))<0)){
					run.set(v.row,"setbacks",add(v.row.get("setbacks"),1));
					run.say(19,"A setback adds a Span to the clock.");
				}
				v.clock=digits(v.row.get("progress"))+" / "+digits(v.row.get("progress_max"));
				v.made=(compare(v.row.get("progress"),v.row.get("progress_max"))>=0)?FUNCTIONS.craft_yield(c,floor(v.degrees),v.row.get("gear_grade"),v.row.get("stack_size")):0;
				if(compare(v.made,0)>0){
					v.material=v.row.get("generic");
					v.owed=v.row.get("generic_units");
					for(const $piece of c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.material)&&(!same(v.material,"")))&&(!same(fieldOf($piece,"kept",""),"dropped")))){
						v.from_here=lowest([v.owed,fieldOf($piece,"units",0)]);
						v.owed=subtract(v.owed,v.from_here);
						run.set($piece,"units",floor(subtract(fieldOf($piece,"units",0),v.from_here)));
						if((compare(fieldOf($piece,"units",0),1)<0)&&(!fieldOf($piece,"loadout",false))){
							run.remove($piece);
						}
					}
					v.material=v.row.get("specific");
					v.owed=v.row.get("specific_units");
					for(const $piece of c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.material)&&(!same(v.material,"")))&&(!same(fieldOf($piece,"kept",""),"dropped")))){
						v.from_here=lowest([v.owed,fieldOf($piece,"units",0)]);
						v.owed=subtract(v.owed,v.from_here);
						run.set($piece,"units",floor(subtract(fieldOf($piece,"units",0),v.from_here)));
						if((compare(fieldOf($piece,"units",0),1)<0)&&(!fieldOf($piece,"loadout",false))){
							run.remove($piece);
						}
					}
					v.number=v.made;
					v.ware_name=otherwise(v.row.get("name"),()=>"Crafted item");
					v.its_grade=v.row.get("gear_grade");
					v.its_rarity=v.row.get("rarity");
					v.its_stack=v.row.get("stack_size");
					v.is_consumable=compare(v.row.get("stack_size"),0)>0;
					v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
					if(truth(v.pile)){
						run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
					}else{
						if(compare(v.number,0)>0){
							v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
							if(!truth(fieldOf(v.arrival,"gear",""))){
								run.set(v.arrival,"name",v.ware_name);
								run.set(v.arrival,"consumable",v.is_consumable);
							}
						}
					}
					run.set(v.row,"underway",false);
					run.set(v.row,"setbacks",0);
					run.set(v.row,"progress",0);
					run.say(56,"The project is done, and you make "+digits(v.made)+".");
				}
			},
			card:{
				title:(c,v)=>"Craft: "+v.row.get("name"),
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
					{label:"Clock",result:"clock",value:(c,v)=>v.clock,detail:(c,v)=>signed(v.filled)},
				],
			},
		},
		start_combat:{
			label:"Start or end combat",
			inputs:{},
			reads:["character_name","flinched","free_draw","in_combat"],
			writes:["free_draw","in_combat"],
			steps:(c,v,run)=>{
				run.set(c.top,"in_combat",!c.get("in_combat"));
				run.set(c.top,"free_draw",c.get("in_combat")&&(!c.get("flinched")));
				if(c.get("free_draw")){
					run.say(3,"Your first Draw or Store is free.");
				}
			},
			card:{title:(c,v)=>"Combat "+(c.get("in_combat")?"starts":"ends"),lines:[]},
		},
		use_gear:{
			label:"Use",
			list:"inventory",
			inputs:{},
			reads:["character_name","free_draw","inventory","treasure_used"],
			own:["inventory.consumable","inventory.effect","inventory.gear","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.treasure","inventory.units"],
			writes:["free_draw","inventory","treasure_used"],
			writesOwn:["inventory.offered","inventory.units"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(compare(v.row.get("units"),1)<0){
					run.forbid("You have none left.");
				}
				v.actions_spent=TABLES.places.cell(v.row.get("kept"),"use_cost");
				run.set(c.top,"free_draw",false);
				if(v.row.get("consumable")||(compare(v.row.get("treasure"),0)>0)){
					run.set(v.row,"units",subtract(v.row.get("units"),1));
				}
				if(compare(v.row.get("treasure"),0)>0){
					run.set(c.top,"treasure_used",add(c.get("treasure_used"),v.row.get("treasure")));
					run.set(v.row,"offered",false);
					if((compare(c.get("treasure_used"),v.row.get("treasure"))>0)||(!truth(v.row.get("gear")))){
						run.say(10,"In all, your next Resources check gains "+signed(c.get("treasure_used"))+".");
					}
				}
				if((compare(v.row.get("units"),1)<0)&&(!v.row.get("loadout"))){
					run.remove(v.row);
				}
			},
			card:{
				title:(c,v)=>"Use "+v.row.get("name"),
				subtitle:(c,v)=>TABLES.places.cell(v.row.get("kept"),"name"),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[
					{label:"Simple actions",result:"actions_spent",value:(c,v)=>digits(v.actions_spent),detail:(c,v)=>same(v.actions_spent,0)?"free":""},
					{label:"Left",when:(c,v)=>v.row.get("consumable"),value:(c,v)=>digits(v.row.get("units"))},
				],
			},
		},
		draw:{
			label:"Draw",
			list:"inventory",
			inputs:{},
			reads:["accessory_extra","backpack_extra","belt_extra","build","character_name","container_room","container_used","flinched","free_draw","held_extra","inventory","inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.full_stack","inventory.gear_grade","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","stash_extra","worn_extra"],
			own:["inventory.belt_slots","inventory.called","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			writes:["free_draw","inventory","inventory.borrowed","inventory.loadout","inventory.offered","inventory.units"],
			writesOwn:["inventory.kept","inventory.units"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(compare(v.row.get("units"),1)<0){
					run.forbid("You have none left.");
				}
				v.destination="held";
				if(same(v.row.get("kept"),v.destination)){
					run.forbid(v.row.get("called")+" is already there.");
				}
				v.slot_size=FUNCTIONS.per_slot(c,v.row,v.destination);
				v.pile=nth(c.items("inventory").filter(($piece)=>(same(fieldOf($piece,"kept",""),v.destination)&&FUNCTIONS.can_join(c,v.row,$piece))&&(((compare(modulo(fieldOf($piece,"units",0),v.slot_size),0)>0)||same(fieldOf($piece,"units",0),0))||(!TABLES.places.cell(v.destination,"is_slot")))),1,null);
				v.moved=TABLES.places.cell(v.destination,"is_slot")?lowest([v.row.get("units"),subtract(v.slot_size,modulo(fieldOf(v.pile,"units",0),v.slot_size))]):v.row.get("units");
				v.space_needed=subtract(ceil(divide(add(fieldOf(v.pile,"units",0),v.moved),v.slot_size)),ceil(divide(fieldOf(v.pile,"units",0),v.slot_size)));
				if(((compare(v.space_needed,0)>0)&&TABLES.places.cell(v.destination,"is_slot"))&&(compare(FUNCTIONS.slots_filled(c,v.destination),FUNCTIONS.slot_limit(c,v.destination))>=0)){
					run.forbid("You have no free "+TABLES.places.cell(v.destination,"name")+" slot.");
				}
				if(((compare(v.space_needed,0)>0)&&same(v.destination,"packed"))&&(compare(add(c.get("container_used"),v.space_needed),subtract(c.get("container_room"),v.row.get("equipped")?v.row.get("room"):0))>0)){
					run.forbid("You have no container with room for it.");
				}
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.moved)));
					run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
					if(compare(v.row.get("units"),1)<0){
						run.set(v.pile,"loadout",fieldOf(v.pile,"loadout",false)||v.row.get("loadout"));
						run.set(v.pile,"offered",fieldOf(v.pile,"offered",false)||v.row.get("offered"));
						run.set(v.pile,"borrowed",fieldOf(v.pile,"borrowed",false)&&(!fieldOf(v.pile,"loadout",false)));
						run.remove(v.row);
					}
				}else{
					if(same(v.moved,v.row.get("units"))){
						run.set(v.row,"kept",v.destination);
					}else{
						run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
						run.add("inventory",copyOf(v.row,"inventory",["gear","units","kept","loadout","borrowed","offered","name","gear_category","gear_grade","rarity","fits","stack_size","consumable","small","ip_cost","treasure","room","belt_slots","effect"],{units:floor(v.moved),kept:v.destination,borrowed:v.row.get("lent"),loadout:false,offered:false}));
					}
				}
				v.actions_spent=(c.get("free_draw")&&(!c.get("flinched")))?0:1;
				run.set(c.top,"free_draw",false);
			},
			card:{
				title:(c,v)=>"Draw "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"Simple actions",result:"actions_spent",value:(c,v)=>digits(v.actions_spent),detail:(c,v)=>same(v.actions_spent,0)?"free":""}],
			},
		},
		store:{
			label:"Store",
			list:"inventory",
			inputs:{destination:{label:"Put it",among:(c,v)=>FUNCTIONS.storing_places(c,v.row),type:CHOICE,default:"packed",table:TABLES.places,title:"name"}},
			reads:["accessory_extra","backpack_extra","belt_extra","build","character_name","container_room","container_used","flinched","free_draw","held_extra","inventory","inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.full_stack","inventory.gear","inventory.gear_grade","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","stash_extra","worn_extra"],
			own:["inventory.belt_slots","inventory.called","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			writes:["free_draw","inventory","inventory.borrowed","inventory.loadout","inventory.offered","inventory.units"],
			writesOwn:["inventory.kept","inventory.units"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			picks:["inventory","inventory.consumable","inventory.fits","inventory.gear","inventory.kept","inventory.small"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(!truth(v.destination)){
					run.forbid(v.row.get("called")+" has no slot but your hands.");
				}
				if(compare(v.row.get("units"),1)<0){
					run.forbid("You have none left.");
				}
				if(same(v.row.get("kept"),v.destination)){
					run.forbid(v.row.get("called")+" is already there.");
				}
				v.slot_size=FUNCTIONS.per_slot(c,v.row,v.destination);
				v.pile=nth(c.items("inventory").filter(($piece)=>(same(fieldOf($piece,"kept",""),v.destination)&&FUNCTIONS.can_join(c,v.row,$piece))&&(((compare(modulo(fieldOf($piece,"units",0),v.slot_size),0)>0)||same(fieldOf($piece,"units",0),0))||(!TABLES.places.cell(v.destination,"is_slot")))),1,null);
				v.moved=TABLES.places.cell(v.destination,"is_slot")?lowest([v.row.get("units"),subtract(v.slot_size,modulo(fieldOf(v.pile,"units",0),v.slot_size))]):v.row.get("units");
				v.space_needed=subtract(ceil(divide(add(fieldOf(v.pile,"units",0),v.moved),v.slot_size)),ceil(divide(fieldOf(v.pile,"units",0),v.slot_size)));
				if(((compare(v.space_needed,0)>0)&&TABLES.places.cell(v.destination,"is_slot"))&&(compare(FUNCTIONS.slots_filled(c,v.destination),FUNCTIONS.slot_limit(c,v.destination))>=0)){
					run.forbid("You have no free "+TABLES.places.cell(v.destination,"name")+" slot.");
				}
				if(((compare(v.space_needed,0)>0)&&same(v.destination,"packed"))&&(compare(add(c.get("container_used"),v.space_needed),subtract(c.get("container_room"),v.row.get("equipped")?v.row.get("room"):0))>0)){
					run.forbid("You have no container with room for it.");
				}
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.moved)));
					run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
					if(compare(v.row.get("units"),1)<0){
						run.set(v.pile,"loadout",fieldOf(v.pile,"loadout",false)||v.row.get("loadout"));
						run.set(v.pile,"offered",fieldOf(v.pile,"offered",false)||v.row.get("offered"));
						run.set(v.pile,"borrowed",fieldOf(v.pile,"borrowed",false)&&(!fieldOf(v.pile,"loadout",false)));
						run.remove(v.row);
					}
				}else{
					if(same(v.moved,v.row.get("units"))){
						run.set(v.row,"kept",v.destination);
					}else{
						run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
						run.add("inventory",copyOf(v.row,"inventory",["gear","units","kept","loadout","borrowed","offered","name","gear_category","gear_grade","rarity","fits","stack_size","consumable","small","ip_cost","treasure","room","belt_slots","effect"],{units:floor(v.moved),kept:v.destination,borrowed:v.row.get("lent"),loadout:false,offered:false}));
					}
				}
				v.actions_spent=(c.get("free_draw")&&(!c.get("flinched")))?0:1;
				run.set(c.top,"free_draw",false);
			},
			card:{
				title:(c,v)=>"Store "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[
					{label:"Where",value:(c,v)=>TABLES.places.cell(v.destination,"name")},
					{label:"Moved",result:"moved",when:(c,v)=>compare(v.row.get("stack_size"),0)>0,value:(c,v)=>digits(v.moved)},
					{label:"Simple actions",result:"actions_spent",value:(c,v)=>digits(v.actions_spent),detail:(c,v)=>same(v.actions_spent,0)?"free":""},
				],
			},
		},
		drop:{
			label:"Drop",
			list:"inventory",
			inputs:{},
			reads:["accessory_extra","backpack_extra","belt_extra","build","character_name","container_room","container_used","held_extra","inventory","inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.full_stack","inventory.gear_grade","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","stash_extra","worn_extra"],
			own:["inventory.belt_slots","inventory.called","inventory.consumable","inventory.effect","inventory.equipped","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			writes:["inventory","inventory.borrowed","inventory.loadout","inventory.offered","inventory.units"],
			writesOwn:["inventory.kept","inventory.units"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			isTitledByRow:true,
			steps:(c,v,run)=>{
				if(!same(v.row.get("kept"),"held")){
					run.forbid("You can drop only what you hold.");
				}
				if(compare(v.row.get("units"),1)<0){
					run.forbid("You have none left.");
				}
				v.destination="dropped";
				if(same(v.row.get("kept"),v.destination)){
					run.forbid(v.row.get("called")+" is already there.");
				}
				v.slot_size=FUNCTIONS.per_slot(c,v.row,v.destination);
				v.pile=nth(c.items("inventory").filter(($piece)=>(same(fieldOf($piece,"kept",""),v.destination)&&FUNCTIONS.can_join(c,v.row,$piece))&&(((compare(modulo(fieldOf($piece,"units",0),v.slot_size),0)>0)||same(fieldOf($piece,"units",0),0))||(!TABLES.places.cell(v.destination,"is_slot")))),1,null);
				v.moved=TABLES.places.cell(v.destination,"is_slot")?lowest([v.row.get("units"),subtract(v.slot_size,modulo(fieldOf(v.pile,"units",0),v.slot_size))]):v.row.get("units");
				v.space_needed=subtract(ceil(divide(add(fieldOf(v.pile,"units",0),v.moved),v.slot_size)),ceil(divide(fieldOf(v.pile,"units",0),v.slot_size)));
				if(((compare(v.space_needed,0)>0)&&TABLES.places.cell(v.destination,"is_slot"))&&(compare(FUNCTIONS.slots_filled(c,v.destination),FUNCTIONS.slot_limit(c,v.destination))>=0)){
					run.forbid("You have no free "+TABLES.places.cell(v.destination,"name")+" slot.");
				}
				if(((compare(v.space_needed,0)>0)&&same(v.destination,"packed"))&&(compare(add(c.get("container_used"),v.space_needed),subtract(c.get("container_room"),v.row.get("equipped")?v.row.get("room"):0))>0)){
					run.forbid("You have no container with room for it.");
				}
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.moved)));
					run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
					if(compare(v.row.get("units"),1)<0){
						run.set(v.pile,"loadout",fieldOf(v.pile,"loadout",false)||v.row.get("loadout"));
						run.set(v.pile,"offered",fieldOf(v.pile,"offered",false)||v.row.get("offered"));
						run.set(v.pile,"borrowed",fieldOf(v.pile,"borrowed",false)&&(!fieldOf(v.pile,"loadout",false)));
						run.remove(v.row);
					}
				}else{
					if(same(v.moved,v.row.get("units"))){
						run.set(v.row,"kept",v.destination);
					}else{
						run.set(v.row,"units",floor(subtract(v.row.get("units"),v.moved)));
						run.add("inventory",copyOf(v.row,"inventory",["gear","units","kept","loadout","borrowed","offered","name","gear_category","gear_grade","rarity","fits","stack_size","consumable","small","ip_cost","treasure","room","belt_slots","effect"],{units:floor(v.moved),kept:v.destination,borrowed:v.row.get("lent"),loadout:false,offered:false}));
					}
				}
				v.actions_spent=0;
			},
			card:{
				title:(c,v)=>"Drop "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"Simple actions",result:"actions_spent",value:(c,v)=>digits(v.actions_spent),detail:(c,v)=>same(v.actions_spent,0)?"free":""}],
			},
		},
		shop:{
			label:"Shop",
			inputs:{
				ware:{label:"Item",type:CHOICE,default:"",table:TABLES.gear_list,optional:true,stored:"shop_ware"},
				other_name:{label:"Or its name",type:TEXT,default:"",stored:"shop_other_name"},
				item_grade:{label:"Grade",type:CHOICE,default:"e",table:TABLES.grades,stored:"shop_item_grade"},
				item_rarity:{label:"Rarity",type:CHOICE,default:"common",table:TABLES.rarities,stored:"shop_item_rarity"},
				stack:{label:"Stack",type:INTEGER,default:0,min:0,stored:"shop_stack"},
				used_up:{label:"Consumable",type:BOOLEAN,default:false,stored:"shop_used_up"},
				extra:{label:"Thrift for more",type:INTEGER,default:0,min:0,stored:"shop_extra"},
				modifier:{label:"GM's modifier",type:INTEGER,default:0,stored:"shop_modifier"},
			},
			reads:["character_name","closed","closed.name","grade","in_combat","in_town","inventory","inventory.belt_slots","inventory.called","inventory.consumable","inventory.effect","inventory.fits","inventory.full_stack","inventory.gear","inventory.gear_grade","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","ip","ip_max","last_consumable","last_dc","last_extra","last_grade","last_kind","last_loss","last_name","last_quantity","last_rarity","last_roll","last_stack","resources","same_terms","shopping_done","treasure_used","typed_extra","typed_modifier"],
			writes:["inventory","inventory.consumable","inventory.name","inventory.offered","inventory.units","ip","last_consumable","last_dc","last_extra","last_grade","last_kind","last_loss","last_name","last_quantity","last_rarity","last_roll","last_stack","resources","same_terms","treasure_used","typed_extra","typed_modifier"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["closed","inventory"],
			blanks:{goods:null,owed:0,in_all:0,from_here:0,arrival:null,"result.natural":0,"result.faces":[],"result.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				if(c.get("shopping_done")){
					run.forbid("You have shopped here already. Wait for the restock.");
				}
				run.set(c.top,"last_grade",truth(v.ware)?TABLES.gear_list.cell(v.ware,"grade"):v.item_grade);
				run.set(c.top,"last_rarity",truth(v.ware)?TABLES.gear_list.cell(v.ware,"rarity"):v.item_rarity);
				run.set(c.top,"last_stack",truth(v.ware)?TABLES.gear_list.cell(v.ware,"stack"):v.stack);
				run.set(c.top,"last_name",otherwise(otherwise(TABLES.gear_list.cell(v.ware,"name"),()=>v.other_name),()=>"Grade "+TABLES.grades.cell(c.get("last_grade"),"name")+" "+TABLES.rarities.cell(c.get("last_rarity"),"name")+" item"));
				run.set(c.top,"last_consumable",v.used_up||(compare(c.get("last_stack"),0)>0));
				if(FUNCTIONS.is_closed(c,c.get("last_name"))){
					run.forbid(c.get("last_name")+" is closed until the restock.");
				}
				v.thrift=FUNCTIONS.still_counts(c,v.extra,c.get("typed_extra"));
				v.gm_bonus=FUNCTIONS.still_counts(c,v.modifier,c.get("typed_modifier"));
				v.left_over=(!same(v.thrift,v.extra))||(!same(v.gm_bonus,v.modifier));
				if(v.left_over){
					run.say(17,"The thrifting or modifier left from your last roll is not counted again.");
				}
				run.set(c.top,"same_terms",false);
				run.set(c.top,"typed_extra",v.extra);
				run.set(c.top,"typed_modifier",v.modifier);
				v.treasure_bonus=c.get("treasure_used");
				run.set(c.top,"treasure_used",0);
				for(const $trinket of c.items("inventory").filter(($trinket)=>(fieldOf($trinket,"offered",false)&&(compare(fieldOf($trinket,"treasure",0),0)>0))&&(compare(fieldOf($trinket,"units",0),0)>0))){
					v.treasure_bonus=add(v.treasure_bonus,fieldOf($trinket,"treasure",0));
					run.say(25,"You use up 1 \u00d7 "+fieldOf($trinket,"called","")+".");
					run.set($trinket,"units",subtract(fieldOf($trinket,"units",0),1));
					run.set($trinket,"offered",false);
					if((compare(fieldOf($trinket,"units",0),1)<0)&&(!fieldOf($trinket,"loadout",false))){
						run.remove($trinket);
					}
				}
				v.sales=c.items("inventory").filter(($piece)=>(fieldOf($piece,"offered",false)&&same(fieldOf($piece,"treasure",0),0))&&(compare(fieldOf($piece,"units",0),0)>0));
				if(compare(v.sales.length,1)>0){
					run.forbid("Only one item or stack can be sold with a roll, and you offer "+v.sales.map(($piece)=>fieldOf($piece,"called","")).filter(Boolean).join(", ")+".");
				}
				v.sale=nth(v.sales,1,null);
				v.sale_bonus=multiply(5,TABLES.rarities.ids.indexOf(fieldOf(v.sale,"rarity",""))+1);
				v.stack_modifier=(compare(c.get("last_stack"),0)>0)?-20:0;
				v.full_dc=add(add(add(add(add(add(c.get("resources"),FUNCTIONS.grade_modifier(c,c.get("last_grade"))),TABLES.rarities.cell(c.get("last_rarity"),"shopping")),v.stack_modifier),v.treasure_bonus),v.sale_bonus),v.gm_bonus);
				v.dc_working=((((((digits(c.get("resources"))+" Resources")+FUNCTIONS.plus(c,FUNCTIONS.grade_modifier(c,c.get("last_grade")),"Grade"))+FUNCTIONS.plus(c,TABLES.rarities.cell(c.get("last_rarity"),"shopping"),"rarity"))+FUNCTIONS.plus(c,floor(v.stack_modifier),"stack"))+FUNCTIONS.plus(c,floor(v.treasure_bonus),"treasure"))+FUNCTIONS.plus(c,floor(v.sale_bonus),"sale"))+FUNCTIONS.plus(c,floor(v.gm_bonus),"GM");
				for(const $piece of c.items("inventory").filter(($piece)=>fieldOf($piece,"offered",false))){
					run.set($piece,"offered",false);
				}
				if(truth(v.sale)){
					v.goods=v.sale;
					if(fieldOf(v.goods,"lent",false)){
						run.forbid(fieldOf(v.goods,"called","")+" is in your loadout, which sells only for IP.");
					}
					v.owed=fieldOf(v.goods,"full_stack",0);
					v.in_all=sum(c.items("inventory").filter(($piece)=>FUNCTIONS.same_goods(c,$piece,v.goods)).map(($piece)=>fieldOf($piece,"units",0)));
					if(compare(v.in_all,v.owed)<0){
						run.forbid("You can sell only a whole item or a full stack, and you have "+digits(v.in_all)+" of "+digits(v.owed)+".");
					}
					run.say(48,"You sell "+digits(v.owed)+" \u00d7 "+fieldOf(v.goods,"called","")+".");
					for(const $piece of[v.goods].concat(c.items("inventory").filter(($other)=>(!same($other,v.goods))&&FUNCTIONS.same_goods(c,$other,v.goods)))){
						v.from_here=lowest([v.owed,fieldOf($piece,"units",0)]);
						v.owed=subtract(v.owed,v.from_here);
						run.set($piece,"units",floor(subtract(fieldOf($piece,"units",0),v.from_here)));
						if((compare(v.from_here,0)>0)&&(compare(fieldOf($piece,"units",0),1)<0)){
							run.remove($piece);
						}
					}
				}
				run.set(c.top,"last_kind","purchase");
				run.set(c.top,"last_extra",floor(v.thrift));
				run.set(c.top,"last_dc",floor(v.full_dc));
				run.set(c.top,"last_quantity",0);
				run.set(c.top,"last_loss",0);
				if(compare(v.full_dc,0)<0){
					run.forbid("The DC is "+digits(v.full_dc)+" ("+v.dc_working+"), and below 0 it cannot be rolled.");
				}
				v.dc=lowest([v.full_dc,100]);
				run.roll("result",()=>run.dice(1,100,""));
				v.degrees=FUNCTIONS.degrees_of(c,floor(v.result),floor(v.full_dc));
				run.set(c.top,"last_roll",floor(v.result));
				v.resources_spent=0;
				v.quantity=FUNCTIONS.quantity_bought(c,floor(v.degrees),c.get("last_grade"),c.get("last_stack"),c.get("last_extra"));
				v.loss=lowest([multiply(multiply(2,c.get("last_extra")),highest([0,negate(v.degrees)])),subtract(subtract(add(c.get("resources"),c.get("last_loss")),v.resources_spent),10)]);
				v.number=subtract(v.quantity,c.get("last_quantity"));
				v.ware_name=c.get("last_name");
				v.its_grade=c.get("last_grade");
				v.its_rarity=c.get("last_rarity");
				v.its_stack=c.get("last_stack");
				v.is_consumable=c.get("last_consumable");
				v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
				if(truth(v.pile)){
					run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
				}else{
					if(compare(v.number,0)>0){
						v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
						if(!truth(fieldOf(v.arrival,"gear",""))){
							run.set(v.arrival,"name",v.ware_name);
							run.set(v.arrival,"consumable",v.is_consumable);
						}
					}
				}
				v.difference=subtract(subtract(c.get("last_loss"),v.resources_spent),v.loss);
				v.earlier=c.get("resources");
				run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(87,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				run.set(c.top,"last_quantity",floor(v.quantity));
				run.set(c.top,"last_loss",floor(v.loss));
				if(compare(v.degrees,0)<0){
					run.say(92,"Closed until the restock, unless you spend enough to succeed.");
				}
				if(compare(v.loss,0)>0){
					run.say(94,"Thrifting costs you "+digits(v.loss)+" Resources.");
				}
				if(compare(v.degrees,0)<0){
					v.ware_name=c.get("last_name");
					if(!FUNCTIONS.is_closed(c,v.ware_name)){
						run.add("closed",{name:v.ware_name});
					}
					sendAction(run,"close_item","party","Close "+c.get("last_name"),{ware_name:c.get("last_name")});
				}
			},
			card:{
				title:(c,v)=>"Shop: "+c.get("last_name"),
				subtitle:(c,v)=>"Grade "+TABLES.grades.cell(c.get("last_grade"),"name")+" \u00b7 "+TABLES.rarities.cell(c.get("last_rarity"),"name"),
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				colour:(c,v)=>TABLES.rarities.cell(c.get("last_rarity"),"colour"),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"DC",result:"dc",value:(c,v)=>digits(v.dc),detail:(c,v)=>v.dc_working},
					{label:"Roll",result:"result",value:(c,v)=>digits(v.result)},
					{
						label:"You get",
						result:"quantity",
						value:(c,v)=>digits(v.quantity),
						detail:(c,v)=>truth(v.thrift)?("thrifting for "+digits(v.thrift)+" more"):"",
					},
				],
			},
		},
		spend:{
			label:"Spend on the last roll",
			inputs:{
				luck_points:{label:"Luck",type:INTEGER,default:0,min:0,stored:"spend_luck_points"},
				resource_points:{label:"Resources",type:INTEGER,default:0,min:0,stored:"spend_resource_points"},
			},
			reads:["character_name","closed","closed.name","in_combat","in_town","inventory","inventory.consumable","inventory.gear","inventory.kept","inventory.lent","inventory.name","inventory.units","ip","ip_max","last_consumable","last_dc","last_extra","last_grade","last_kind","last_loss","last_name","last_quantity","last_rarity","last_roll","last_stack","luck","luck_settled","recipes","recipes.learned","recipes.name","resources","shopping_done"],
			writes:["closed","inventory.consumable","inventory.name","inventory.units","ip","last_loss","last_quantity","last_roll","luck","luck_settled","recipes.learned","resources"],
			saves:["closed.name"],
			adds:["inventory"],
			blanks:{
				resources_spent:0,
				quantity:0,
				loss:0,
				number:0,
				ware_name:"",
				its_grade:"",
				its_rarity:"",
				its_stack:0,
				is_consumable:false,
				pile:null,
				arrival:null,
				difference:0,
				earlier:0,
			},
			steps:(c,v,run)=>{
				if(!truth(c.get("last_kind"))){
					run.forbid("There is no roll to spend on.");
				}
				if(!same(c.get("last_kind"),"check")){
					if(c.get("in_combat")){
						run.forbid("That cannot be done in combat.");
					}
					if(!c.get("in_town")){
						run.forbid("That needs a place with shops.");
					}
					if(c.get("shopping_done")){
						run.forbid("You have shopped here already. Wait for the restock.");
					}
				}
				if(same(c.get("last_kind"),"recipe")&&(!c.items("recipes").map(($recipe)=>same(fieldOf($recipe,"name",""),c.get("last_name"))&&(!fieldOf($recipe,"learned",false))).some(truth))){
					run.forbid("That recipe is no longer waiting to be learned.");
				}
				if(compare(add(v.luck_points,v.resource_points),1)<0){
					run.forbid("Give the Luck or Resources to spend.");
				}
				if(compare(v.luck_points,c.get("luck"))>0){
					run.forbid("You have only "+digits(c.get("luck"))+" Luck.");
				}
				if(compare(subtract(add(c.get("resources"),c.get("last_loss")),v.resource_points),10)<0){
					run.forbid("Resources cannot be spent below "+digits(10)+".");
				}
				v.had_failed=compare(c.get("last_roll"),c.get("last_dc"))>0;
				run.set(c.top,"luck_settled",c.get("luck_settled")||(compare(c.get("luck"),0)>0));
				run.set(c.top,"luck",subtract(c.get("luck"),v.luck_points));
				run.set(c.top,"last_roll",subtract(subtract(c.get("last_roll"),v.luck_points),v.resource_points));
				v.degrees=FUNCTIONS.degrees_of(c,c.get("last_roll"),c.get("last_dc"));
				if(same(c.get("last_kind"),"purchase")){
					v.resources_spent=v.resource_points;
					v.quantity=FUNCTIONS.quantity_bought(c,floor(v.degrees),c.get("last_grade"),c.get("last_stack"),c.get("last_extra"));
					v.loss=lowest([multiply(multiply(2,c.get("last_extra")),highest([0,negate(v.degrees)])),subtract(subtract(add(c.get("resources"),c.get("last_loss")),v.resources_spent),10)]);
					v.number=subtract(v.quantity,c.get("last_quantity"));
					v.ware_name=c.get("last_name");
					v.its_grade=c.get("last_grade");
					v.its_rarity=c.get("last_rarity");
					v.its_stack=c.get("last_stack");
					v.is_consumable=c.get("last_consumable");
					v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
					if(truth(v.pile)){
						run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
					}else{
						if(compare(v.number,0)>0){
							v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
							if(!truth(fieldOf(v.arrival,"gear",""))){
								run.set(v.arrival,"name",v.ware_name);
								run.set(v.arrival,"consumable",v.is_consumable);
							}
						}
					}
					v.difference=subtract(subtract(c.get("last_loss"),v.resources_spent),v.loss);
					v.earlier=c.get("resources");
					run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
					if(compare(c.get("ip"),c.get("ip_max"))>0){
						run.say(44,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
						run.set(c.top,"ip",c.get("ip_max"));
					}
					run.set(c.top,"last_quantity",floor(v.quantity));
					run.set(c.top,"last_loss",floor(v.loss));
					if(compare(v.degrees,0)<0){
						run.say(49,"Closed until the restock, unless you spend enough to succeed.");
					}
					if(compare(v.loss,0)>0){
						run.say(51,"Thrifting costs you "+digits(v.loss)+" Resources.");
					}
					if(v.had_failed&&(compare(v.degrees,0)>0)){
						v.ware_name=c.get("last_name");
						for(const $entry of c.items("closed").filter(($entry)=>FUNCTIONS.same_name(c,fieldOf($entry,"name",""),v.ware_name))){
							run.remove($entry);
						}
						sendAction(run,"reopen_item","party","Reopen "+c.get("last_name"),{ware_name:c.get("last_name")});
					}
				}else{
					v.difference=negate(v.resource_points);
					v.earlier=c.get("resources");
					run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
					if(compare(c.get("ip"),c.get("ip_max"))>0){
						run.say(61,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
						run.set(c.top,"ip",c.get("ip_max"));
					}
					for(const $recipe of c.items("recipes").filter(($recipe)=>(same(c.get("last_kind"),"recipe")&&same(fieldOf($recipe,"name",""),c.get("last_name")))&&(compare(v.degrees,0)>0))){
						run.set($recipe,"learned",true);
						run.say(65,"You learn the recipe.");
					}
				}
			},
			card:{
				title:(c,v)=>"Spend: "+c.get("last_name"),
				banner:(c,v)=>FUNCTIONS.verdict(c,floor(v.degrees)),
				colour:(c,v)=>TABLES.rarities.cell(c.get("last_rarity"),"colour"),
				tone:(c,v)=>(compare(v.degrees,0)>0)?"success":(true?"failure":""),
				lines:[
					{label:"Roll now",value:(c,v)=>digits(c.get("last_roll")),detail:(c,v)=>"against DC "+digits(lowest([c.get("last_dc"),100]))},
					{label:"You get in all",result:"quantity",when:(c,v)=>same(c.get("last_kind"),"purchase"),value:(c,v)=>digits(v.quantity)},
					{label:"Luck",value:(c,v)=>digits(c.get("luck"))},
					{label:"Resources",value:(c,v)=>digits(c.get("resources"))},
				],
			},
		},
		pawn:{
			label:"Pawn something else",
			inputs:{
				item_grade:{label:"Grade",type:CHOICE,default:"e",table:TABLES.grades,stored:"pawn_item_grade"},
				item_rarity:{label:"Rarity",type:CHOICE,default:"common",table:TABLES.rarities,stored:"pawn_item_rarity"},
			},
			reads:["character_name","gentler_pawning","grade","in_combat","in_town","ip","ip_max","pawned","resources","shopping_done"],
			writes:["ip","pawned","resources"],
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				if(c.get("shopping_done")){
					run.forbid("You have shopped here already. Wait for the restock.");
				}
				if(c.get("pawned")){
					run.forbid("A fence takes one item or stack from you in a Span.");
				}
				v.fence_price=FUNCTIONS.pawn_value(c,v.item_grade,v.item_rarity);
				v.difference=v.fence_price;
				v.earlier=c.get("resources");
				run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(13,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				v.gain=subtract(c.get("resources"),v.earlier);
				if(compare(v.gain,1)<0){
					run.forbid(((compare(v.fence_price,0)>0)?"Your Resources can rise no higher":"The fence would pay nothing for that")+", so you keep it.");
				}
				run.set(c.top,"pawned",true);
			},
			card:{
				title:(c,v)=>"Pawn",
				subtitle:(c,v)=>"Grade "+TABLES.grades.cell(v.item_grade,"name")+" \u00b7 "+TABLES.rarities.cell(v.item_rarity,"name"),
				lines:[{label:"Resources gained",result:"gain",value:(c,v)=>digits(v.gain)},{label:"Resources",value:(c,v)=>digits(c.get("resources"))}],
			},
		},
		pawn_gear:{
			label:"Pawn",
			list:"inventory",
			inputs:{},
			reads:["character_name","gentler_pawning","grade","in_combat","in_town","inventory","inventory.belt_slots","inventory.called","inventory.consumable","inventory.effect","inventory.fits","inventory.full_stack","inventory.gear_grade","inventory.lent","inventory.name","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","ip","ip_max","pawned","resources","shopping_done"],
			own:["inventory.gear_grade","inventory.name","inventory.rarity"],
			writes:["inventory","inventory.units","ip","pawned","resources"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			isTitledByRow:true,
			blanks:{from_here:0},
			steps:(c,v,run)=>{
				v.item_grade=v.row.get("gear_grade");
				v.item_rarity=v.row.get("rarity");
				v.goods=v.row;
				if(fieldOf(v.goods,"lent",false)){
					run.forbid(fieldOf(v.goods,"called","")+" is in your loadout, which sells only for IP.");
				}
				v.owed=fieldOf(v.goods,"full_stack",0);
				v.in_all=sum(c.items("inventory").filter(($piece)=>FUNCTIONS.same_goods(c,$piece,v.goods)).map(($piece)=>fieldOf($piece,"units",0)));
				if(compare(v.in_all,v.owed)<0){
					run.forbid("You can sell only a whole item or a full stack, and you have "+digits(v.in_all)+" of "+digits(v.owed)+".");
				}
				run.say(9,"You sell "+digits(v.owed)+" \u00d7 "+fieldOf(v.goods,"called","")+".");
				for(const $piece of[v.goods].concat(c.items("inventory").filter(($other)=>(!same($other,v.goods))&&FUNCTIONS.same_goods(c,$other,v.goods)))){
					v.from_here=lowest([v.owed,fieldOf($piece,"units",0)]);
					v.owed=subtract(v.owed,v.from_here);
					run.set($piece,"units",floor(subtract(fieldOf($piece,"units",0),v.from_here)));
					if((compare(v.from_here,0)>0)&&(compare(fieldOf($piece,"units",0),1)<0)){
						run.remove($piece);
					}
				}
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				if(c.get("shopping_done")){
					run.forbid("You have shopped here already. Wait for the restock.");
				}
				if(c.get("pawned")){
					run.forbid("A fence takes one item or stack from you in a Span.");
				}
				v.fence_price=FUNCTIONS.pawn_value(c,v.item_grade,v.item_rarity);
				v.difference=v.fence_price;
				v.earlier=c.get("resources");
				run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(29,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				v.gain=subtract(c.get("resources"),v.earlier);
				if(compare(v.gain,1)<0){
					run.forbid(((compare(v.fence_price,0)>0)?"Your Resources can rise no higher":"The fence would pay nothing for that")+", so you keep it.");
				}
				run.set(c.top,"pawned",true);
			},
			card:{
				title:(c,v)=>"Pawn "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"Resources gained",result:"gain",value:(c,v)=>digits(v.gain)},{label:"Resources",value:(c,v)=>digits(c.get("resources"))}],
			},
		},
		finish_shopping:{
			label:"Finish shopping",
			inputs:{},
			reads:["character_name","in_combat","in_town","last_kind","shopping_done"],
			writes:["last_kind","shopping_done"],
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				if(c.get("shopping_done")){
					run.forbid("You have shopped here already. Wait for the restock.");
				}
				run.set(c.top,"shopping_done",true);
				run.set(c.top,"last_kind","");
				run.say(8,"The Span is over. These shops have nothing more for you until they restock.");
			},
			card:{title:(c,v)=>"Finish shopping",lines:[]},
		},
		restock:{
			label:"Restock or new settlement",
			inputs:{},
			reads:["character_name","closed","last_kind","pawned","shopping_done"],
			writes:["closed","last_kind","pawned","shopping_done"],
			saves:["closed.name"],
			steps:(c,v,run)=>{
				for(const $entry of c.items("closed")){
					run.remove($entry);
				}
				run.set(c.top,"shopping_done",false);
				run.set(c.top,"pawned",false);
				if(!same(c.get("last_kind"),"check")){
					run.set(c.top,"last_kind","");
				}
				run.say(6,"Every item is open again.");
				sendAction(run,"take_restock","party","Restock",{});
			},
			card:{title:(c,v)=>"Restock",lines:[]},
		},
		close_item:{
			label:"Close item",
			inputs:{ware_name:{label:"Item",type:TEXT,default:""}},
			reads:["character_name","closed","closed.name"],
			adds:["closed"],
			steps:(c,v,run)=>{
				if(!FUNCTIONS.is_closed(c,v.ware_name)){
					run.add("closed",{name:v.ware_name});
				}
			},
			card:{title:(c,v)=>"Closed: "+v.ware_name,lines:[]},
		},
		reopen_item:{
			label:"Reopen item",
			inputs:{ware_name:{label:"Item",type:TEXT,default:""}},
			reads:["character_name","closed","closed.name"],
			writes:["closed"],
			saves:["closed.name"],
			steps:(c,v,run)=>{
				for(const $entry of c.items("closed").filter(($entry)=>FUNCTIONS.same_name(c,fieldOf($entry,"name",""),v.ware_name))){
					run.remove($entry);
				}
			},
			card:{title:(c,v)=>"Open again: "+v.ware_name,lines:[]},
		},
		take_restock:{
			label:"Take restock",
			inputs:{},
			reads:["character_name","closed","last_kind","pawned","shopping_done"],
			writes:["closed","last_kind","pawned","shopping_done"],
			saves:["closed.name"],
			steps:(c,v,run)=>{
				for(const $entry of c.items("closed")){
					run.remove($entry);
				}
				run.set(c.top,"shopping_done",false);
				run.set(c.top,"pawned",false);
				if(!same(c.get("last_kind"),"check")){
					run.set(c.top,"last_kind","");
				}
				run.say(6,"Every item is open again.");
			},
			card:{title:(c,v)=>"Restock",lines:[]},
		},
		roll_luck:{
			label:"Roll starting Luck",
			inputs:{},
			reads:["character_name","luck","luck_settled"],
			writes:["luck","luck_settled"],
			blanks:{"starting_luck.natural":0,"starting_luck.faces":[],"starting_luck.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("luck_settled")||(compare(c.get("luck"),0)>0)){
					run.forbid("You have had your starting Luck.");
				}
				run.roll("starting_luck",()=>multiply(run.dice(3,6,""),5));
				run.set(c.top,"luck",floor(v.starting_luck));
				run.set(c.top,"luck_settled",true);
			},
			card:{title:(c,v)=>"Roll starting Luck",lines:[{label:"Luck",value:(c,v)=>digits(c.get("luck"))}]},
		},
		gain_resources:{
			label:"Gain resources",
			inputs:{
				feat:{label:"For",type:CHOICE,default:"battle",table:TABLES.feats,stored:"gain_resources_feat"},
				quest_reward:{label:"A quest's worth",type:INTEGER,default:1,min:1,max:10,stored:"gain_resources_quest_reward"},
			},
			reads:["character_name","ip","ip_max","resources"],
			writes:["ip","resources"],
			steps:(c,v,run)=>{
				v.difference=clamp(v.quest_reward,TABLES.feats.cell(v.feat,"least"),TABLES.feats.cell(v.feat,"most"));
				v.earlier=c.get("resources");
				run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(4,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
			},
			card:{
				title:(c,v)=>"Gain resources",
				subtitle:(c,v)=>TABLES.feats.cell(v.feat,"name"),
				lines:[
					{label:"Resources",value:(c,v)=>digits(c.get("resources")),detail:(c,v)=>signed(subtract(c.get("resources"),v.earlier))},
					{label:"Maximum IP",value:(c,v)=>digits(c.get("ip_max"))},
				],
			},
		},
		lose_resources:{
			label:"Lose resources",
			inputs:{amount:{label:"Amount that the GM gives",type:INTEGER,default:1,min:0,stored:"lose_resources_amount"}},
			reads:["character_name","ip","ip_max","resources"],
			writes:["ip","resources"],
			steps:(c,v,run)=>{
				v.difference=negate(v.amount);
				v.earlier=c.get("resources");
				run.set(c.top,"resources",floor(add(c.get("resources"),v.difference)));
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(4,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
			},
			card:{
				title:(c,v)=>"Lose resources",
				lines:[
					{label:"Resources",value:(c,v)=>digits(c.get("resources")),detail:(c,v)=>signed(subtract(c.get("resources"),v.earlier))},
					{label:"Maximum IP",value:(c,v)=>digits(c.get("ip_max"))},
				],
			},
		},
		take_loadout:{
			label:"Add to loadout",
			inputs:{ware:{label:"Item",type:CHOICE,default:"basic_ball",table:TABLES.gear_list,stored:"take_loadout_ware"}},
			reads:["character_name","grade","in_combat","in_town","ip","ip_max","loadouts_only"],
			writes:["ip"],
			adds:["inventory"],
			steps:(c,v,run)=>{
				v.its_grade=TABLES.gear_list.cell(v.ware,"grade");
				v.its_rarity=TABLES.gear_list.cell(v.ware,"rarity");
				v.is_consumable=TABLES.gear_list.cell(v.ware,"consumable");
				v.ip_price=TABLES.gear_list.cell(v.ware,"ip_cost");
				if(c.get("in_combat")){
					run.forbid("A loadout cannot be packed in combat. Get the item on the spot instead.");
				}
				if(c.get("loadouts_only")&&(!c.get("in_town"))){
					run.forbid("In this game, IP can be spent only in town.");
				}
				if((!same(v.its_rarity,"common"))||(!v.is_consumable)){
					run.forbid("A loadout takes only Common consumables.");
				}
				if(compare((TABLES.grades.ids.indexOf(v.its_grade)+1),(TABLES.grades.ids.indexOf(c.get("grade"))+1))>0){
					run.forbid("That is Grade "+TABLES.grades.cell(v.its_grade,"name")+", above your Grade "+TABLES.grades.cell(c.get("grade"),"name")+".");
				}
				if(compare(v.ip_price,1)<0){
					run.forbid("That item has no IP cost.");
				}
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(15,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				if(compare(c.get("ip"),v.ip_price)<0){
					run.forbid("That costs "+digits(v.ip_price)+" IP, and you have "+digits(c.get("ip"))+".");
				}
				run.set(c.top,"ip",subtract(c.get("ip"),v.ip_price));
				run.add("inventory",{gear:v.ware,units:highest([1,TABLES.gear_list.cell(v.ware,"stack")]),loadout:true});
			},
			card:{
				title:(c,v)=>"Add to loadout",
				subtitle:(c,v)=>digits(highest([1,TABLES.gear_list.cell(v.ware,"stack")]))+" \u00d7 "+TABLES.gear_list.cell(v.ware,"name"),
				colour:(c,v)=>TABLES.rarities.cell(TABLES.gear_list.cell(v.ware,"rarity"),"colour"),
				lines:[{label:"IP left",value:(c,v)=>digits(c.get("ip")),detail:(c,v)=>"\u2212"+digits(v.ip_price)}],
			},
		},
		fill_loadout:{
			label:"Buy as loadout",
			list:"inventory",
			inputs:{},
			reads:["character_name","grade","in_combat","in_town","inventory","ip","ip_max","loadouts_only"],
			own:["inventory.belt_slots","inventory.borrowed","inventory.called","inventory.consumable","inventory.effect","inventory.fits","inventory.full_stack","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.lent","inventory.name","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			writes:["inventory","ip"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			steps:(c,v,run)=>{
				if(v.row.get("lent")){
					run.forbid("That is already in your loadout.");
				}
				v.its_grade=v.row.get("gear_grade");
				v.its_rarity=v.row.get("rarity");
				v.is_consumable=v.row.get("consumable");
				v.ip_price=v.row.get("ip_cost");
				if(c.get("in_combat")){
					run.forbid("A loadout cannot be packed in combat. Get the item on the spot instead.");
				}
				if(c.get("loadouts_only")&&(!c.get("in_town"))){
					run.forbid("In this game, IP can be spent only in town.");
				}
				if((!same(v.its_rarity,"common"))||(!v.is_consumable)){
					run.forbid("A loadout takes only Common consumables.");
				}
				if(compare((TABLES.grades.ids.indexOf(v.its_grade)+1),(TABLES.grades.ids.indexOf(c.get("grade"))+1))>0){
					run.forbid("That is Grade "+TABLES.grades.cell(v.its_grade,"name")+", above your Grade "+TABLES.grades.cell(c.get("grade"),"name")+".");
				}
				if(compare(v.ip_price,1)<0){
					run.forbid("That item has no IP cost.");
				}
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(17,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				if(compare(c.get("ip"),v.ip_price)<0){
					run.forbid("That costs "+digits(v.ip_price)+" IP, and you have "+digits(c.get("ip"))+".");
				}
				run.set(c.top,"ip",subtract(c.get("ip"),v.ip_price));
				run.add("inventory",copyOf(v.row,"inventory",["gear","units","kept","loadout","borrowed","offered","name","gear_category","gear_grade","rarity","fits","stack_size","consumable","small","ip_cost","treasure","room","belt_slots","effect"],{loadout:true,units:v.row.get("full_stack"),kept:"packed",offered:false}));
				if(compare(v.row.get("units"),1)<0){
					run.remove(v.row);
				}
			},
			card:{
				title:(c,v)=>"Add to loadout",
				subtitle:(c,v)=>digits(v.row.get("full_stack"))+" \u00d7 "+v.row.get("called"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"IP left",value:(c,v)=>digits(c.get("ip")),detail:(c,v)=>"\u2212"+digits(v.ip_price)}],
			},
		},
		sell_back:{
			label:"Sell back",
			list:"inventory",
			inputs:{},
			reads:["character_name","in_combat","in_town","inventory","inventory.borrowed","inventory.full_stack","inventory.kept","inventory.name","inventory.units","ip","ip_max"],
			own:["inventory.full_stack","inventory.ip_cost","inventory.loadout","inventory.name","inventory.rarity","inventory.units"],
			writes:["inventory","inventory.units","ip"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			savesOwn:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			isTitledByRow:true,
			blanks:{returned:0},
			steps:(c,v,run)=>{
				if(!v.row.get("loadout")){
					run.forbid("Only loadout items can be sold back for IP.");
				}
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				v.home=v.row;
				v.anywhere=true;
				for(const $loose of c.items("inventory").filter(($loose)=>(fieldOf($loose,"borrowed",false)&&FUNCTIONS.same_name(c,fieldOf($loose,"name",""),fieldOf(v.home,"name","")))&&(v.anywhere||same(fieldOf($loose,"kept",""),fieldOf(v.home,"kept",""))))){
					v.returned=clamp(subtract(fieldOf(v.home,"full_stack",0),fieldOf(v.home,"units",0)),0,fieldOf($loose,"units",0));
					run.set(v.home,"units",floor(add(fieldOf(v.home,"units",0),v.returned)));
					run.set($loose,"units",floor(subtract(fieldOf($loose,"units",0),v.returned)));
					if(compare(fieldOf($loose,"units",0),1)<0){
						run.remove($loose);
					}
				}
				if((compare(v.row.get("units"),v.row.get("full_stack"))<0)&&(!c.get("in_town"))){
					run.forbid("Part of it is used. Its IP comes back when you resupply.");
				}
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(15,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				v.refund=lowest([v.row.get("ip_cost"),subtract(c.get("ip_max"),c.get("ip"))]);
				run.set(c.top,"ip",add(c.get("ip"),v.refund));
				run.remove(v.row);
			},
			card:{
				title:(c,v)=>"Sell back "+v.row.get("name"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"IP",value:(c,v)=>digits(c.get("ip")),detail:(c,v)=>signed(v.refund)}],
			},
		},
		get_on_the_spot:{
			label:"Get on the spot",
			inputs:{
				ware:{label:"Item",type:CHOICE,default:"",table:TABLES.gear_list,optional:true,stored:"get_on_the_spot_ware"},
				other_name:{label:"Or its name",type:TEXT,default:"",stored:"get_on_the_spot_other_name"},
				other_cost:{label:"And its IP",type:INTEGER,default:1,min:1,stored:"get_on_the_spot_other_cost"},
			},
			reads:["character_name","free_draw","in_combat","inventory","inventory.consumable","inventory.gear","inventory.kept","inventory.lent","inventory.name","inventory.units","ip","ip_max","loadouts_only"],
			writes:["free_draw","inventory.consumable","inventory.name","inventory.units","ip"],
			adds:["inventory"],
			blanks:{number:0,its_grade:"",its_rarity:"",its_stack:0,is_consumable:false,pile:null,arrival:null},
			steps:(c,v,run)=>{
				if(c.get("loadouts_only")){
					run.forbid("In this game, IP buys only loadouts.");
				}
				if((!truth(v.ware))&&(!truth(v.other_name))){
					run.forbid("Choose an item, or type its name.");
				}
				v.listed=otherwise(v.ware,()=>FUNCTIONS.catalogued(c,v.other_name));
				if(truth(v.listed)&&(compare(TABLES.gear_list.cell(v.listed,"ip_cost"),1)<0)){
					run.forbid(TABLES.gear_list.cell(v.listed,"name")+" has no IP cost.");
				}
				v.ip_price=truth(v.listed)?TABLES.gear_list.cell(v.listed,"ip_cost"):v.other_cost;
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(9,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
				if(compare(c.get("ip"),v.ip_price)<0){
					run.forbid("That costs "+digits(v.ip_price)+" IP, and you have "+digits(c.get("ip"))+".");
				}
				run.set(c.top,"ip",subtract(c.get("ip"),v.ip_price));
				v.ware_name=otherwise(TABLES.gear_list.cell(v.listed,"name"),()=>v.other_name);
				if(c.get("in_combat")){
					run.set(c.top,"free_draw",false);
					run.say(17,"You get one, and must use it in this same action.");
				}else{
					v.number=highest([1,TABLES.gear_list.cell(v.listed,"stack")]);
					v.its_grade=TABLES.gear_list.cell(v.listed,"grade");
					v.its_rarity=TABLES.gear_list.cell(v.listed,"rarity");
					v.its_stack=TABLES.gear_list.cell(v.listed,"stack");
					v.is_consumable=true;
					v.pile=nth(c.items("inventory").filter(($piece)=>(FUNCTIONS.same_name(c,fieldOf($piece,"name",""),v.ware_name)&&same(fieldOf($piece,"kept",""),"packed"))&&(!fieldOf($piece,"lent",false))),1,null);
					if(truth(v.pile)){
						run.set(v.pile,"units",floor(add(fieldOf(v.pile,"units",0),v.number)));
					}else{
						if(compare(v.number,0)>0){
							v.arrival=run.add("inventory",{gear:FUNCTIONS.catalogued(c,v.ware_name),units:floor(v.number),gear_grade:v.its_grade,rarity:v.its_rarity,stack_size:floor(v.its_stack)});
							if(!truth(fieldOf(v.arrival,"gear",""))){
								run.set(v.arrival,"name",v.ware_name);
								run.set(v.arrival,"consumable",v.is_consumable);
							}
						}
					}
					run.say(31,"You get "+digits(v.number)+".");
				}
			},
			card:{
				title:(c,v)=>"Get on the spot",
				subtitle:(c,v)=>v.ware_name,
				text:(c,v)=>TABLES.gear_list.cell(v.listed,"effect"),
				colour:(c,v)=>TABLES.rarities.cell(TABLES.gear_list.cell(v.listed,"rarity"),"colour"),
				lines:[
					{label:"Cost",value:(c,v)=>"A complete action"},
					{label:"IP left",value:(c,v)=>digits(c.get("ip")),detail:(c,v)=>"\u2212"+digits(v.ip_price)},
				],
			},
		},
		resupply:{
			label:"Resupply",
			inputs:{},
			reads:["character_name","in_combat","in_town","inventory","inventory.belt_slots","inventory.borrowed","inventory.called","inventory.consumable","inventory.effect","inventory.fits","inventory.full_stack","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.lent","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","ip","ip_max","loadout_cost"],
			writes:["inventory","inventory.kept","inventory.units","ip"],
			saves:["inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units"],
			adds:["inventory"],
			blanks:{refill:0,home:null,anywhere:false,returned:0},
			steps:(c,v,run)=>{
				if(c.get("in_combat")){
					run.forbid("That cannot be done in combat.");
				}
				if(!c.get("in_town")){
					run.forbid("That needs a place with shops.");
				}
				for(const $kit of c.items("inventory").filter(($kit)=>fieldOf($kit,"loadout",false)&&(compare(fieldOf($kit,"units",0),1)<0))){
					if(!c.items("inventory").map(($loose)=>fieldOf($loose,"borrowed",false)&&FUNCTIONS.same_name(c,fieldOf($loose,"name",""),fieldOf($kit,"name",""))).some(truth)){
						run.say(6,fieldOf($kit,"called","")+" was used up, and its "+digits(fieldOf($kit,"ip_cost",0))+" IP come back.");
						run.remove($kit);
					}
				}
				if(compare(c.get("loadout_cost"),c.get("ip_max"))>0){
					run.forbid("Your loadout costs "+digits(c.get("loadout_cost"))+" IP, and you have only "+digits(c.get("ip_max"))+". Sell some of it back first.");
				}
				for(const $kit of c.items("inventory").filter(($kit)=>fieldOf($kit,"loadout",false))){
					v.refill=lowest([subtract(fieldOf($kit,"full_stack",0),fieldOf($kit,"units",0)),subtract(FUNCTIONS.loadout_units(c,fieldOf($kit,"name","")),FUNCTIONS.lent_units(c,fieldOf($kit,"name","")))]);
					if(compare(v.refill,0)>0){
						if(((compare(fieldOf($kit,"units",0),1)<0)||same(fieldOf($kit,"kept",""),"dropped"))||(compare(add(fieldOf($kit,"units",0),v.refill),FUNCTIONS.per_slot(c,$kit,fieldOf($kit,"kept","")))>0)){
							if(compare(fieldOf($kit,"units",0),0)>0){
								run.add("inventory",copyOf($kit,"inventory",["gear","units","kept","loadout","borrowed","offered","name","gear_category","gear_grade","rarity","fits","stack_size","consumable","small","ip_cost","treasure","room","belt_slots","effect"],{borrowed:true,loadout:false}));
							}
							run.set($kit,"units",0);
							run.set($kit,"kept","packed");
						}
						run.set($kit,"units",floor(add(fieldOf($kit,"units",0),v.refill)));
						v.home=$kit;
						v.anywhere=false;
						for(const $loose of c.items("inventory").filter(($loose)=>(fieldOf($loose,"borrowed",false)&&FUNCTIONS.same_name(c,fieldOf($loose,"name",""),fieldOf(v.home,"name","")))&&(v.anywhere||same(fieldOf($loose,"kept",""),fieldOf(v.home,"kept",""))))){
							v.returned=clamp(subtract(fieldOf(v.home,"full_stack",0),fieldOf(v.home,"units",0)),0,fieldOf($loose,"units",0));
							run.set(v.home,"units",floor(add(fieldOf(v.home,"units",0),v.returned)));
							run.set($loose,"units",floor(subtract(fieldOf($loose,"units",0),v.returned)));
							if(compare(fieldOf($loose,"units",0),1)<0){
								run.remove($loose);
							}
						}
						run.say(27,fieldOf($kit,"called","")+" is topped up by "+digits(v.refill)+".");
					}
				}
				run.set(c.top,"ip",subtract(c.get("ip_max"),c.get("loadout_cost")));
			},
			card:{
				title:(c,v)=>"Resupply",
				lines:[
					{label:"IP",value:(c,v)=>digits(c.get("ip"))+" / "+digits(c.get("ip_max"))},
					{label:"IP in the loadout",value:(c,v)=>digits(c.get("loadout_cost"))},
				],
			},
		},
		undo:{
			label:"Undo",
			inputs:{},
			reads:["character_name"],
			writes:["accessory_extra","at_station","backpack_extra","bag_room","belt_extra","build","character_name","closed","closed.name","flinched","free_draw","gentler_pawning","held_extra","in_combat","in_town","inventory","inventory.belt_slots","inventory.borrowed","inventory.consumable","inventory.effect","inventory.fits","inventory.gear","inventory.gear_category","inventory.gear_grade","inventory.ip_cost","inventory.kept","inventory.loadout","inventory.name","inventory.offered","inventory.rarity","inventory.room","inventory.small","inventory.stack_size","inventory.treasure","inventory.units","ip","last_consumable","last_dc","last_extra","last_grade","last_kind","last_loss","last_name","last_quantity","last_rarity","last_roll","last_stack","level","loadouts_only","luck","luck_settled","pawned","recipes","recipes.craft_time","recipes.gear","recipes.gear_grade","recipes.generic","recipes.generic_units","recipes.gm_modifier","recipes.learned","recipes.name","recipes.progress","recipes.rarity","recipes.setbacks","recipes.skill","recipes.skill_name","recipes.specific","recipes.specific_units","recipes.stack_size","recipes.tool","recipes.underway","resources","same_terms","shopping_done","stash_extra","treasure_used","typed_extra","typed_gathering_modifier","typed_modifier","worn_extra"],
			adds:["closed","inventory","recipes"],
			isForgotten:true,
			steps:(c,v,run)=>{
				undo(run);
			},
			card:{title:(c,v)=>"Undo",lines:[]},
		},
		rp_show_inventory:{
			label:"Inventory",
			list:"inventory",
			inputs:{},
			reads:["character_name","inventory","inventory.consumable","inventory.fits","inventory.gear","inventory.small"],
			own:["inventory.effect","inventory.kept","inventory.lent","inventory.name","inventory.offered","inventory.rarity","inventory.units"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Inventory",
				text:(c,v)=>[v.row.get("lent")?"Loadout":"",(!FUNCTIONS.suits(c,v.row,v.row.get("kept")))?"Wrong slot":"",v.row.get("offered")?"Offered":"",TABLES.places.cell(v.row.get("kept"),"name"),v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[{label:"\u00d7",value:(c,v)=>digits(v.row.get("units"))}],
			},
		},
		rp_show_closed:{
			label:"Closed until the restock",
			list:"closed",
			inputs:{},
			reads:["character_name","closed"],
			own:["closed.name"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{title:(c,v)=>v.row.get("name"),subtitle:(c,v)=>"Closed until the restock",lines:[]},
		},
		rp_show_recipes:{
			label:"Crafting manual",
			list:"recipes",
			inputs:{},
			reads:["character_name","last_kind","last_name","recipes"],
			own:["recipes.craft_time","recipes.gear","recipes.gear_grade","recipes.generic","recipes.generic_units","recipes.gm_modifier","recipes.lacking","recipes.learned","recipes.name","recipes.progress","recipes.progress_max","recipes.rarity","recipes.recipe_grade","recipes.recipe_rarity","recipes.skill","recipes.skill_name","recipes.specific","recipes.specific_units","recipes.stack_size","recipes.tool","recipes.underway"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Crafting manual",
				text:(c,v)=>[(v.row.get("learned")&&truth(v.row.get("lacking")))?("Needs "+v.row.get("lacking")):"",((same(c.get("last_kind"),"recipe")&&same(c.get("last_name"),v.row.get("name")))&&(!v.row.get("learned")))?"To spend Luck or Resources on a teacher's roll, go to the Shopping tab.":"","The recipe is Grade "+TABLES.grades.cell(v.row.get("recipe_grade"),"name")+", "+TABLES.rarities.cell(v.row.get("recipe_rarity"),"name")+"."].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"colour"),
				lines:[
					{label:"Progress",when:(c,v)=>v.row.get("underway"),value:(c,v)=>digits(v.row.get("progress"))+" / "+digits(v.row.get("progress_max"))},
					{label:"From the catalogue",value:(c,v)=>TABLES.gear_list.cell(v.row.get("gear"),"name")},
					{label:"Item's Grade",value:(c,v)=>TABLES.grades.cell(v.row.get("gear_grade"),"name")},
					{label:"Item's rarity",value:(c,v)=>TABLES.rarities.cell(v.row.get("rarity"),"name")},
					{label:"Stack",value:(c,v)=>digits(v.row.get("stack_size"))},
					{label:"Skill",value:(c,v)=>v.row.get("skill_name")},
					{label:"Your skill",value:(c,v)=>digits(v.row.get("skill"))},
					{label:"GM's modifier",value:(c,v)=>digits(v.row.get("gm_modifier"))},
					{label:"Spans",value:(c,v)=>digits(v.row.get("craft_time"))},
					{label:"Tool",value:(c,v)=>v.row.get("tool")},
					{label:"Generic material",value:(c,v)=>v.row.get("generic")},
					{label:"Needs",value:(c,v)=>digits(v.row.get("generic_units"))},
					{label:"Specific material",value:(c,v)=>v.row.get("specific")},
					{label:"Needs",value:(c,v)=>digits(v.row.get("specific_units"))},
					{label:"Learned",value:(c,v)=>v.row.get("learned")?"yes":""},
					{label:"Underway",value:(c,v)=>v.row.get("underway")?"yes":""},
				],
			},
		},
	},
	remember:remember,
	dispatch:dispatch,
	news:"PTR 2e Gear is now at version 1.1. Changed: Gather, Learn from a teacher, Study a found recipe, Begin project and 50 more. New: Use them again, Starting Luck rolled, Resources check, Several treasures and When Resources fall. See \u201cWhat is new\u201d in the handbook.",
	systems:[{identity:"PTR 2e Gear",name:"PTR 2e Gear",version:"1.1"}],
	migrate:migrate,
	migrations:[
		{
			ids:["ip_within_its_maximum"],
			system:0,
			old:{},
			isMigration:true,
			steps:(c,v,run)=>{
				if(compare(c.get("ip"),c.get("ip_max"))>0){
					run.say(1,"Your IP fall from "+digits(c.get("ip"))+" to their maximum, "+digits(c.get("ip_max"))+".");
					run.set(c.top,"ip",c.get("ip_max"));
				}
			},
		},
	],
};
const MOD={order:"",endTurn:"",bars:["ip"],markers:{},out:""};
startMod();
})();
