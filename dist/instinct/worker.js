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
const product=(items)=>items.reduce(multiply,1);
const lowest=(items)=>(items.length?items.reduce(lower):0);
const highest=(items)=>(items.length?items.reduce(higher):0);
const nth=(items,n,blank)=>(n>=1&&n<=items.length?items[n-1]:blank);
const unique=(items)=>items.filter((item,index)=>!among(item,items.slice(0,index)));
const signed=(x)=>(compare(x,0)<0?"":"+")+digits(x);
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
const MOST_TERMS=10;
const DICE_LABEL="\\[[^\\[\\]\\r\\n]{1,30}\\]";
const DICE_NAME="[a-z][a-z0-9_]*";
const DICE_TERM=`([+-]?)(?:(\\d{0,3}|\\(${DICE_NAME}\\))d([1-9]\\d{0,5}|1000000|[fF%])((?:${CLAUSE}){0,4})|(\\d{1,9}|${DICE_NAME}))(${DICE_LABEL})?(?=[+-]|$)`;
function writtenTerms(text){
	const[pattern,terms]=[new RegExp(DICE_TERM,"yu"),[]];
	for(let found;(found=pattern.exec(text));){
		const[whole,sign,count="",sides="",suffix="",flat="",label=""]=found;
		terms.push({whole,sign,start:count||flat,name:(/[a-z]\w*/.exec(count||flat)||[""])[0],sides,suffix,label});
	}
	return terms;
}
const diceNames=(text)=>new Map(text.split(" ").map((each)=>[each.split(":")[0],each.split(":").pop()]));
function readDice(text,names){
	const pieces=text.split(new RegExp(`(${DICE_LABEL})`,"u"));
	if(pieces.some((piece,place)=>!(place%2)&&/\d\s+\d/.test(piece)))return undefined;
	const unwrapped=(_,name,die)=>(die?`(${name})d`:name);
	const tidied=(piece)=>withPlainMinus(piece).replace(/\s/g,"").toLowerCase().replace(/@\{(\w+)\}(d?)/g,unwrapped);
	const tidy=pieces.map((piece,place)=>(place%2?piece:tidied(piece))).join("");
	const terms=writtenTerms(tidy);
	const isWhole=terms.map(({whole})=>whole).join("")===tidy&&terms.length<=MOST_TERMS;
	if(!isWhole||terms.some(({name,suffix})=>!clausesOf(suffix)||(name&&!names.has(name))))return undefined;
	const spelling=({sign,start,name,sides,suffix,label})=>
		`${sign}${name ? start.replace(name, names.get(name)) : start}${sides && "d"}${sides.toUpperCase()}${suffix}${label}`;
	return terms.map(spelling).join("");
}
const diceTerms=(text)=>
	writtenTerms(text).map((term)=>Object.assign(term,{sign:term.sign==="-"?-1:1,count:Number(term.start||1)}));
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
const DICE={complaint:"Not dice",read:(text)=>readDice(text,RULES.diceNames)};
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
		Object.assign(this,{asked:0,throws:[],notes:[],secrets:[],added:[],removed:[]});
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
			if(!faces)throw new Stop({handful:`${more}d${among}`});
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
		if(!same(value,now))record.enter(name,toText(value));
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
}
function attributeIn(run,name){
	if(!run.character.plan.needed.has(name)&&run.character.has(RULES.attributes[name]))throw new Stop({unread:name});
	checkFields(run,[name],[]);
	return floor(run.character.get(name));
}
function throwText(run,text){
	const amounts=diceTerms(text).map(({sign,count,name,sides,suffix,label})=>{
		const number=name?attributeIn(run,name):count;
		const[size,start]=sides==="F"?[3,sides]:[Number(sides.replace("%",100)),""];
		return multiply(sign,sides?run.dice(number,size,start+suffix+label):number);
	});
	return sum(amounts);
}
const cardPart=(run,name)=>(run.action.card[name]?run.action.card[name](run.character,run.values):"");
const nameIn=(character)=>character.get("character_name");
const refusalCard=(action,character,isWhispered,reason)=>
	({name:nameIn(character),title:action.label,isWhispered,refusal:reason||"No."});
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
	card.title=cardPart(run,"title")||action.label;
	action.card.lines.forEach(({label,result,when,value,detail,isTracked,group},number)=>{
		if((result&&!run.made(result))||(when&&!when(character,values)))return;
		const texts={value:value(character,values),detail:detail?detail(character,values):""};
		card.lines.push(Object.assign({number,label,result,isTracked,group},texts));
	});
	card.pools=action.hasSecrets?[]:pools(run,card.lines);
	return card;
}
const marksName=(listId)=>(listId?"rp_row_follow":"rp_follow");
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
		const isFormulas=basis===undefined?isBlank||value===false:text===basis;
		if(isFormulas&&!this.entered.has(name))return undefined;
		const isOvertaken=field.fleeting&&typeof basis==="string"&&basis!==toText(this.unedited(name));
		return isOvertaken&&value!==undefined?undefined:text;
	}
	enter(name,text){
		this.entered.set(name,{text,basis:this.fields[name].fleeting?toText(this.unedited(name)):undefined});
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
			if(field.follow)marks[name]=field.fleeting||this.entry(name)===undefined?toText(this.unedited(name)):true;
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
		const[value,mark]=[texts.get(name),marks[origin]];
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
		const lines=notes.concat(renameNotes(top),keepEntries(character),faultNotes(character));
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
function attempt({action,row,answers,newCharacter},faces,isRehearsal){
	const run=new ActionRun(newCharacter(),action,faces,isRehearsal);
	try{
		if(!run.character.has(action))run.refuse(`${action.label} is not for this kind of character.`);
		if(action.list)run.values.row=pressedRow(run,action.list,row);
		for(const[name,input]of Object.entries(action.inputs)){
			run.values[name]=inputValue(run,input,input.stored?(run.values.row||run.character.top).stored(input.stored):answers.get(name));
		}
		checkFields(run,action.reads,action.own);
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
	return run.character.save(()=>(run.secrets.length?host.post(secretCard(run),done):done()));
}
function performStepwise(host,job,faces,done){
	const run=attempt(job,faces,false);
	if(run.stop&&run.stop.handful)host.roll(run.stop.handful,(more)=>performStepwise(host,job,faces.concat([more]),done));
	else if(run.stop&&run.stop.unread)job.readAlso(run.stop.unread,(wider)=>(faces.length?performStepwise(host,wider,faces,done):perform(host,wider,done)));
	else if(run.stop)host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),run.stop.refusal),done);
	else if(job.action.isQuiet)commit(host,job,run,done);
	else host.post(resultCard(run),()=>commit(host,job,run,done));
}
function hasOverfullPool(character,{writes=[],writesOwn=[]}){
	const isOverfull=(record,name)=>record.fields[name].pool&&compare(record.get(name),record.get(`${name}_max`))>0;
	const isWritten=(record,name)=>writes.concat(writesOwn).includes(keyOf(record.listId,name));
	return character.records().some((record)=>character.affectedIn(record).some((name)=>isWritten(record,name)&&isOverfull(record,name)));
}
function perform(host,job,done){
	const mayRollOnCard=host.rollOnCard&&!hasOverfullPool(job.newCharacter(),job.action);
	const isRolled=mayRollOnCard&&host.rollOnCard((...dice)=>attempt(job,...dice),(run)=>commit(host,job,run,done));
	if(!isRolled)performStepwise(host,job,[],done);
}
function readFor(host,action,row,answers,named,then){
	const adds=(action.adds||[]).map(newRowIn);
	const changed=reaching(action.writes).concat(reaching(action.writesOwn,THIS_ROW),...adds);
	const alsoRead=reaching(named.concat(action.reads,action.saves||[])).concat(reaching((action.own||[]).concat(action.savesOwn||[]),THIS_ROW));
	const extend=(request)=>{
		if(RULES.remember)request.add("","rp_undo");
		Object.values(action.inputs).forEach(({stored})=>stored&&request.add(action.list,stored,false));
	};
	readPlanned(host,(kind)=>makePlan(changed,alsoRead,false,kind),row.id,extend,(plan,snapshot)=>{
		const newCharacter=()=>new Character(host,plan,snapshot,row.id);
		const readAlso=(name,again)=>readFor(host,action,row,answers,named.concat(name),again);
		then({action,row,answers,newCharacter,readAlso},snapshot);
	});
}
function begin(host,action,row,answers){
	const run=(done)=>
		readFor(host,action,row,answers,[],(job,snapshot)=>{
			if(!isOutdated(snapshot))return perform(host,job,done);
			return openCharacter(host,(isOurs)=>(isOurs?run(done):host.post(refusalCard(action,job.newCharacter(),false,NEWER_NOTICE),done)));
		});
	enqueue(host,run,action.label);
}
function press(host,action,row={},given=[]){
	const answers=new Map(given);
	const start=()=>begin(host,action,row,answers);
	const inputs=Object.entries(action.inputs);
	if(inputs.every(([name,input])=>input.stored||answers.has(name)))return start();
	const reads=reaching(action.picks).concat(reaching(action.picksOwn,THIS_ROW));
	const job=(done)=>
		readPlanned(host,(kind)=>makePlan([],reads,false,kind),row.id,null,(plan,snapshot)=>{
			if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?job(done):done(start())));
			if(!isFor(action,plan.kind))return done(start());
			const run=new ActionRun(new Character(host,plan,snapshot,row.id),action,[],false);
			if(plan.lists.includes(action.list))run.values.row=run.character.findRow(action.list,row.id)||new Record(run.character,action.list,{texts:new Map()});
			askFor(run,inputs.filter(([,input])=>!input.stored),answers,start);
			return done();
		});
	return enqueue(host,job,action.label);
}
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
const rowAdded=(host,listId,rowId,key)=>edited(host,{changed:newRowIn(listId),rowId,key});
const rowsChanged=(host,listId)=>edited(host,{changed:reaching([listId])});
const isUntouched=(row,holder)=>
	editableFields(row.listId).every(([name])=>name===holder||(!row.fault(name)&&toText(row.get(name))===toText(row.unedited(name))));
function fillList(character,listId,holder,entries){
	const filled=readJson(character.top.writes.rp_filled||character.top.stored("rp_filled"));
	const offered=new Map(filled[listId]);
	const wanted=unique(entries.filter(Boolean));
	const dropped=Array.from(offered.keys()).filter((entry)=>!wanted.includes(entry));
	const fresh=wanted.filter((entry)=>!offered.has(entry));
	const rowsOf=(entry)=>character.rows(listId).filter((row)=>row.get(holder)===entry);
	for(const entry of dropped){
		const spare=offered.get(entry)&&rowsOf(entry).find((row)=>isUntouched(row,holder));
		if(spare)character.removeRow(spare);
		offered.delete(entry);
	}
	for(const entry of fresh){
		offered.set(entry,!rowsOf(entry).length);
		if(offered.get(entry))Object.assign(character.addRow(listId),{source:entry}).enter(holder,entry);
	}
	if(!dropped.length&&!fresh.length)return false;
	filled[listId]=Array.from(offered);
	character.top.writes.rp_filled=JSON.stringify(filled);
	return true;
}
const BLOCK=/\ufdd3([a-z0-9-]*)\ufdd4/;
const EMPHASIS=/([\ufdd0-\ufdd2])([^]*?)\1/g;
function blocksOf(text){
	const pieces=["",...text.split(BLOCK)];
	return pieces.map((style,place)=>[style,(pieces[place+1]||"").trim()]).filter(([style,words],place)=>!(place%2)&&(style||words));
}
const withEmphasis=(text,draw)=>
	text.replace(EMPHASIS,(_,mark,inside)=>inside.replace(/\S(.*\S)?/g,(words)=>draw(words,mark.charCodeAt(0)-0xfdcf)));
const objectOf=(pairs)=>plainObject(...pairs.map(([key,value])=>({[key]:value})));
const mapValues=(object,change)=>objectOf(Object.keys(object).map((key)=>[key,change(object[key],key)]));
function plainValue(record,name){
	const value=record.get(name);
	const text=record.fault(name)?record.entry(name):toText(value);
	return record.fields[name].type.numeric&&String(Number(text))===text?Number(text):typeof value==="boolean"?value:text;
}
function valuesOf(record,isFollowing){
	const fields=editableFields(record.listId).filter(([name,field])=>Boolean(field.follow&&record.entry(name)===undefined)===isFollowing);
	return objectOf(fields.map(([name])=>[name,plainValue(record,name)]));
}
function exportText(character){
	const{top}=character;
	const{systems}=storedHistory(top.texts);
	const isUnreadable=(record)=>editableFields(record.listId).some(([name])=>record.fault(name)==="unreadable");
	const data={
		system:RULES.name,
		version:RULES.version,
		attributes:valuesOf(top,false),
		lists:mapValues(RULES.lists,(_,listId)=>character.rows(listId).map((row)=>valuesOf(row,false))),
		filled:wholePlan().fills.length?mapValues(readJson(top.stored("rp_filled")),objectOf):undefined,
		followed:valuesOf(top,true),
		as_typed:character.records().some(isUnreadable)||undefined,
		systems,
	};
	return JSON.stringify(data,null,1);
}
function withCharacter(host,label,use){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,"rp_transfer","rp_replaced","rp_report"]);
	const job=(done)=>{
		const report=(words,more)=>host.write(changesOf(Object.assign({rp_report:words},more)),done);
		const load=()=>host.read(request,(snapshot)=>use(new Character(host,wholePlan(),snapshot),report,done));
		openCharacter(host,(isOurs)=>(isOurs?load():report("Nothing was done, since this character is from a newer sheet.")));
	};
	enqueue(host,job,label);
}
function exportCharacter(host){
	withCharacter(host,"Export",(character,report)=>report("Exported. Copy all of the box.",{rp_transfer:exportText(character)}));
}
const DAMAGED="That text is damaged.";
const isMapping=(value)=>value&&typeof value==="object"&&!Array.isArray(value);
const formerIn=(scope)=>(plainObject(RULES.formerNames)[scope]||"").split(" ").filter(Boolean);
const todaysList=(name)=>Object.keys(RULES.lists).find((id)=>namesOf(id,RULES.lists[id]).includes(name));
class Unfit extends Error{}
function demand(holds,reason){
	if(!holds)throw new Unfit(reason);
}
function parse(text){
	try{
		return JSON.parse(text);
	}catch(error){
		throw new Unfit("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
	}
}
function historyOf({system="",version="",migrated,systems}){
	const isRecord=(record)=>isMapping(record)&&Array.isArray(record.migrations);
	demand(Array.isArray(migrated||[])&&Array.isArray(systems||[])&&(systems||[]).every(isRecord),DAMAGED);
	const history=format1History(String(system),String(version),(migrated||[]).map(String));
	history.sawDefaults=history.wasPlayed&&Boolean(migrated)&&!systems;
	if(systems)history.systems=systems.map((record)=>Object.assign(record,{migrations:record.migrations.map(String)})).concat(history.systems);
	return Object.assign(history,{isExact:Boolean(systems)});
}
function rowOf(values,listId,implied,history,where){
	demand(isMapping(values),`${where} must hold names and values.`);
	const today=listId&&todaysList(listId);
	const fields=plainObject(listId&&!today?{}:fieldsOf(today));
	const[texts,standings]=[new Map(),plainObject()];
	for(const[name,value]of Object.entries(Object.assign({},implied,values))){
		const isKnown=(fields[name]&&!fields[name].isInput)||formerIn(listId).includes(name);
		demand(isKnown||!Object.keys(values).includes(name),`This sheet has no "${name}" in ${where}.`);
		if(value===null||!isKnown||(fields[name]&&fields[name].formula))continue;
		demand(typeof value!=="object",`"${name}" in ${where} must be one value.`);
		texts.set(name,typeof value==="number"?String(value):toText(value));
		standings[name]="E";
	}
	return{texts,standings:Object.assign(standings,history.fields[listId]),where,isNew:true};
}
function snapshotOf(data,history){
	const{attributes={},lists={},filled={},defaults={},followed={}}=data;
	demand([lists,filled,defaults,followed].every(isMapping)&&Object.values(filled).every(isMapping),DAMAGED);
	const implied=(listId)=>
		objectOf(Object.entries(defaults).filter(([key])=>key.replace(/\.?[^.]*$/,"")===listId).map(([key,value])=>[key.split(".").pop(),value]));
	const follows=(name)=>editableFields("").some(([id,field])=>field.follow&&namesOf(id,field).includes(name));
	const shown=objectOf(Object.entries(followed).filter(([name])=>!follows(name)));
	const{texts,standings}=rowOf(attributes,"",Object.assign(shown,implied("")),history,"the attributes");
	texts.set("rp_filled",JSON.stringify(mapValues(filled,(offered)=>Object.entries(offered))));
	const stored=new Map();
	const wanted=Object.keys(RULES.lists).map((listId)=>[listId,...sourcesOf(history,listId)]);
	[].concat(...wanted,(RULES.migrations||[]).map((each)=>each.from)).forEach((listId)=>stored.set(listId,[]));
	for(const[listId,rows]of Object.entries(lists)){
		demand(listId&&(todaysList(listId)||formerIn(listId).length||formerIn("").includes(listId)),`This sheet has no list "${listId}".`);
		demand(Array.isArray(rows),`"${listId}" must hold rows.`);
		stored.set(listId,rows.map((row,index)=>rowOf(row,listId,implied(listId),history,`row ${index + 1} of ${listId}`)));
	}
	return{attributes:texts,standings,lists:stored};
}
function checkKinship(data,history){
	const names=Object.keys(Object.assign({},data.defaults,data.attributes));
	const rows=Object.values(data.lists||{}).filter((each)=>each.length);
	demand(names.length||rows.length,"That text holds no character: its attributes and lists are empty.");
	const own=editableFields("").filter(([,field])=>!field.follow);
	const shared=own.filter(([id,field])=>namesOf(id,field).some((name)=>names.includes(name)));
	const isKin=history.systems.some((record)=>RULES.systems.some((system)=>!system.isLibrary&&isSameSystem(record,system)));
	demand(isKin||2*shared.length>own.length,`That character is from another game, ${data.system}.`);
}
function checkValues(character,data){
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of editableFields(record.listId)){
			const text=record.entered.has(name)?"":record.stored(name);
			const mayStay=data.as_typed||(field.table&&(RULES.retired||[]).some((each)=>each.endsWith(`.${text}`)));
			const isRead=!text||!text.trim()||(field.type.check||field.type.read)(text,field)!==undefined;
			demand(isRead||mayStay,`"${name}" in ${record.where || "the attributes"} cannot be "${text}".`);
		}
	}
}
function imported(host,text){
	const data=parse(text);
	demand(isMapping(data)&&(data.attributes||data.lists),"That text holds no attributes and no lists.");
	const history=historyOf(data);
	demand(!isFromNewerRules(history),`That character is from version ${data.version}, which is newer than this sheet.`);
	const snapshot=snapshotOf(data,history);
	checkKinship(data,history);
	const{character,notes}=upgraded(host,snapshot,history);
	checkValues(character,data);
	return{character,notes:notes.concat(faultNotes(character))};
}
function changesFor(character,previous){
	const{top}=character;
	for(const[name,field]of editableFields("")){
		if(top.entry(name)===undefined&&name!=="character_name")top.enter(name,undefined);
		if(field.flag)top.writes[field.flag]="";
	}
	if(!top.get("character_name"))top.enter("character_name",previous.get("character_name"));
	const kept=Array.from(top.texts).filter(([name])=>name==="rp_filled"||name===marksName("")||(top.fields[name]&&top.stored(name)!==undefined));
	top.writes=Object.assign(objectOf(kept),top.writes);
	character.removed=previous.records().slice(1).map(({listId,id})=>({listId,id}));
	return character.changes(true);
}
function importCharacter(host){
	withCharacter(host,"Import",(previous,report,done)=>{
		const text=(previous.top.stored("rp_transfer")||"").trim();
		if(!text)return/^Imported/.test(previous.top.stored("rp_report"))?done():report("Paste an exported character into the box first.");
		let found;
		try{
			found=imported(host,text);
		}catch(error){
			return report(`Nothing was imported. ${error instanceof Unfit ? error.message : DAMAGED}`);
		}
		const changes=changesFor(found.character,previous);
		const words=withLines(`Imported ${found.character.get("character_name") || "the character"}.`,found.notes);
		const[before,after]=[previous,found.character].map((each)=>JSON.stringify(parse(exportText(each)),(key,value)=>(key==="systems"?0:value)));
		if(before!==after)changes.attributes.rp_replaced=exportText(previous);
		Object.assign(changes.attributes,{rp_transfer:"",rp_report:words,rp_undo:""});
		return writeWhole(host,changes,historyAfter(storedHistory(previous.top.texts)),()=>openCharacter(host,done));
	});
}
function offerReplaced(host){
	withCharacter(host,"Bring back",({top},report)=>
		report("The box holds the character that the last import replaced. Press Import to bring it back.",{rp_transfer:top.stored("rp_replaced")||""})
	);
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
const asText=(text)=>text.replace(/\r/g,"").replace(/[&<>{}[\]|,#@%*`]/g,(c)=>`&#${c.charCodeAt(0)};`);
const translated=(text)=>(SHEET.keys&&SHEET.keys.has(text)&&getTranslationByKey(SHEET.keys.get(text)))||text;
function send(text,then){
	startRoll(text,({rollId,results})=>{
		finishRoll(rollId,{});
		then(results||{});
	});
}
const roll=(handful,then)=>send(`! {{dice=[[${handful}]]}}`,(results)=>then(results.dice.dice));
const MOST_INLINE_ROLLS=10;
const DIE_SLOTS=40;
const BLOCK_SLOTS=60;
const MARKS=["","dropped","good","bad"];
const TONES=["","critical","success","partial","failure"];
const POOL_COLOURS=4;
function message(card,fields){
	const filled=fields.concat([["who",asText(card.name)]]).filter(([,value])=>value).map(([name,value])=>`{{${name}=${value}}}`);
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
function resultMessage(card,open){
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
	const notes=(late)=>card.notes.filter((note)=>isLate("notes",note.step)===late).map((note)=>note.text);
	put("notes",notes(false).join("\n"));
	if(open&&open.notes.length)put("notes",notes(true).join(" "),true);
	const placeholders=Object.keys(computed).filter((name)=>name[0]==="c").map((name)=>[name,"[[0]]"]);
	if(open&&placeholders.length+rolled.length>MOST_INLINE_ROLLS)return null;
	return{text:message(card,placeholders.concat(rolled,plain)),computed};
}
function post(card,then){
	if(card.lines)return send(resultMessage(card).text,()=>then());
	const body=card.secrets?[["secret","1"],["notes",formatted(card.secrets.join("\n"))]]:[["refused",asText(card.refusal)]];
	return send(message(card,[["title",asText(card.title)],...body]),()=>then());
}
const mayNeedMore=({handful})=>/^[^[]*[!r]/.test(handful);
function rollOnCard(open,attempt,then){
	const rehearsal=attempt([],true);
	const draft=!rehearsal.stop&&rehearsal.throws.length&&!rehearsal.throws.some(mayNeedMore)&&resultMessage(resultCard(rehearsal),open);
	if(!draft)return false;
	startRoll(draft.text,({rollId,results})=>{
		let slot=0;
		const run=attempt(rehearsal.throws.map(({dice})=>dice.map(()=>results[`r${++slot}`].dice[0])),false);
		finishRoll(rollId,resultMessage(resultCard(run),open).computed);
		then(run);
	});
	return true;
}
const oneLine=(text)=>asText(text.replace(/\s+/g," "));
function query({name,label,options,preset},index,all){
	const isRepeat=all.slice(0,index).some((other)=>translated(other.label)===translated(label));
	const heading=oneLine(translated(label)+(isRepeat?` (${name})`:""));
	if(!options)return`?{${heading}|${oneLine(preset)}}`;
	const items=options.map(([,words],place)=>`${oneLine(words)},${place}`);
	const first=options.findIndex(([answer])=>answer===preset);
	if(first>0)items.unshift(...items.splice(first,1));
	return`?{${heading}|${items.join("|")}}`;
}
function answerIn(result,options){
	const label=/\[:([^\]]*)/.exec((result||{}).expression||"");
	if(!label)return undefined;
	const typed=label[1].replace(/&#(\d+);/g,(_,code)=>String.fromCharCode(code));
	return options?(options[typed]||[])[0]:typed;
}
function ask(questions,then){
	const fields=questions.map(query).map((text,index)=>`{{q${index}=[[0[:${text}]]]}}`);
	send(`! ${fields.join(" ")}`,(results)=>then(questions.map(({options},index)=>answerIn(results[`q${index}`],options))));
}
const ORDER="rp_row_order";
const sectionOf=(listId)=>`repeating_${listId.replace(/_/g, "")}`;
const rowPrefix=(listId,id)=>(listId?`${sectionOf(listId)}_${id}_`:"");
const deletedRows=new Set();
const knownRows=new Set();
const rowKey=(listId,id)=>getActiveCharacterId()+rowPrefix(listId,id.toLowerCase());
const isGone=(listId,id)=>deletedRows.has(rowKey(listId,id));
let lastStamp=0;
const beingWritten=new Set();
function seededRowId({place,text}){
	const hash=(start)=>[...text].reduce((sum,letter)=>Math.imul(sum^letter.charCodeAt(0),16777619)>>>0,start);
	const spelt=(number,length)=>number.toString(36).padStart(length,"0");
	return`-N${spelt(place, 4)}${spelt(hash(2166136261), 7)}${spelt(hash(place), 7)}`;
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
	Object.assign(values,attributes);
	const keys=Object.keys(values).map((name)=>getActiveCharacterId()+name.toLowerCase());
	if(!keys.length)return then();
	keys.forEach((key)=>beingWritten.add(key));
	return setAttrs(values,{silent:true},()=>{
		keys.forEach((key)=>beingWritten.delete(key));
		then();
	});
}
const STORAGE={characterId:()=>getActiveCharacterId(),newRowId,isGone,read,write};
const folded=(text)=>text.normalize("NFD").replace(/[\u0300-\u036f\s'\u2019.:_-]/g,"").toLowerCase();
function entriesLike(text,table,title){
	const[sought,names]=[folded(text),table.ids.map((id)=>[id,folded(table.cell(id,title))])];
	const tests=[(id)=>table.cell(id,title)===text,(id,name)=>name===sought,(id,name)=>name.startsWith(sought),(id,name)=>name.includes(sought)];
	return tests.map((test)=>names.filter((each)=>test(...each))).find((found)=>found.length)||[];
}
function search({name,box,table,title},prefix,text,picked,done){
	const found=text.trim()?entriesLike(text.trim(),table,title):null;
	const isOne=found&&found.length===1;
	const remark=!found||isOne?"":found.length?`${found.length} match: type more`:"No match";
	const choice=isOne?{[prefix+name]:found[0][0],[prefix+box]:""}:{};
	STORAGE.write(changesOf(Object.assign({[`${prefix}${box}_miss`]:remark},choice)),()=>{
		if(isOne)picked();
		done();
	});
}
function rowEvent(event){
	const[,,id="",...name]=(event.sourceAttribute||event.triggerName||"").toLowerCase().split("_");
	return[id,name.join("_")];
}
const isMaximum=(key)=>key.endsWith("_max")&&graph.has(key.slice(0,-4));
function keepEntry({sourceAttribute="",newValue,previousValue}){
	if(!beingWritten.has(getActiveCharacterId()+sourceAttribute.toLowerCase())||newValue===previousValue)return;
	enqueue(STORAGE,(done)=>STORAGE.write(changesOf({[sourceAttribute]:newValue===undefined?"":newValue}),done));
}
function watchList(listId){
	const section=sectionOf(listId);
	on(`change:${section}`,(event)=>{
		const[id,name]=rowEvent(event);
		const key=keyOf(listId,name);
		if(isMaximum(key))return;
		keepEntry(event);
		if(id&&!knownRows.has(rowKey(listId,id)))rowAdded(STORAGE,listId,id,key);
		else if(graph.has(key))fieldEdited(STORAGE,key,id);
	});
	on(`remove:${section}`,(event)=>{
		const[id]=rowEvent(event);
		if(id&&deletedRows.has(rowKey(listId,id)))return;
		deletedRows.add(rowKey(listId,id));
		rowsChanged(STORAGE,listId);
	});
	on(`change:_reporder:${section.replace("repeating_", "")}`,()=>rowsChanged(STORAGE,listId));
}
function watchEdits(){
	buildGraph();
	on("sheet:opened",()=>enqueue(STORAGE,(done)=>openCharacter(STORAGE,done)));
	for(const name of Object.keys(RULES.attributes).filter((each)=>!each.startsWith("rp_")&&!isMaximum(each))){
		on(`change:${name}`,(event)=>{
			keepEntry(event);
			fieldEdited(STORAGE,name);
		});
	}
	Object.keys(RULES.lists).forEach(watchList);
	on("clicked:rp-export",()=>exportCharacter(STORAGE));
	on("clicked:rp-import",()=>importCharacter(STORAGE));
	on("clicked:rp-replaced",()=>offerReplaced(STORAGE));
	on("clicked:rp-dismiss",()=>STORAGE.write(changesOf({rp_notice:""}),()=>{}));
}
const eventName=(type,listId,name)=>[type,listId&&sectionOf(listId),name].filter(Boolean).join(":");
function watchSearches(){
	for(const each of SHEET.searches){
		const{listId,name,box}=each;
		on(eventName("change",listId,box),(event)=>{
			const id=listId?rowEvent(event)[0]:undefined;
			const picked=()=>fieldEdited(STORAGE,keyOf(listId,name),id);
			enqueue(STORAGE,(done)=>(listId&&STORAGE.isGone(listId,id)?done():search(each,rowPrefix(listId,id),String(event.newValue||""),picked,done)));
		});
	}
}
function watchActions(){
	for(const[id,{buttons,given={},macro,openRolls,unfolds}]of Object.entries(SHEET.actions)){
		const action=RULES.actions[id];
		const host=Object.assign({ask,roll,post},STORAGE);
		if(unfolds)host.write=(changes,then)=>STORAGE.write(changes,then,true);
		if(openRolls)host.rollOnCard=(attempt,then)=>rollOnCard(openRolls,attempt,then);
		const call=(_,row)=>`%{${getActiveCharacterId()}|${rowPrefix(row.listId, row.id).toLowerCase()}${buttons[0]}}`;
		if(macro)fieldsOf(action.list)[macro]={formula:call};
		if(macro&&action.list)RULES.attributes.rp_who={reads:["character_name"],formula:(c)=>asText(c.get("character_name"))};
		const click=(button)=>eventName("clicked",action.list,button);
		const rowIn=(event)=>(action.list?{id:rowEvent(event)[0],isInView:Boolean(event.htmlAttributes)}:{});
		on(buttons.map(click).join(" "),(event)=>press(host,action,rowIn(event)));
		for(const[button,answers]of Object.entries(given))on(click(button),(event)=>press(host,action,rowIn(event),answers));
	}
}
const TABLES={
	pokedex:table(["","name","type1","type2","evolves_to"],[
		["","","","",[]],
		["abomasnow","Abomasnow","grass","ice",[]],
		["abra","Abra","psychic","",["kadabra"]],
		["absol","Absol","dark","",[]],
		["accelgor","Accelgor","bug","",[]],
		["aegislash","Aegislash","steel","ghost",[]],
		["aerodactyl","Aerodactyl","rock","flying",[]],
		["aggron","Aggron","steel","rock",[]],
		["aipom","Aipom","normal","",["ambipom"]],
		["alakazam","Alakazam","psychic","",[]],
		["alcremie","Alcremie","fairy","",[]],
		["alomomola","Alomomola","water","",[]],
		["altaria","Altaria","dragon","flying",[]],
		["amaura","Amaura","rock","ice",["aurorus"]],
		["ambipom","Ambipom","normal","",[]],
		["amoonguss","Amoonguss","grass","poison",[]],
		["ampharos","Ampharos","electric","",[]],
		["annihilape","Annihilape","fighting","ghost",[]],
		["anorith","Anorith","rock","bug",["armaldo"]],
		["appletun","Appletun","grass","dragon",[]],
		["applin","Applin","grass","dragon",["appletun","dipplin","flapple"]],
		["araquanid","Araquanid","water","bug",[]],
		["arbok","Arbok","poison","",[]],
		["arboliva","Arboliva","grass","normal",[]],
		["arcanine","Arcanine","fire","",[]],
		["arceus","Arceus","normal","",[]],
		["archaludon","Archaludon","steel","dragon",[]],
		["archen","Archen","rock","flying",["archeops"]],
		["archeops","Archeops","rock","flying",[]],
		["arctibax","Arctibax","dragon","ice",["baxcalibur"]],
		["arctovish","Arctovish","water","ice",[]],
		["arctozolt","Arctozolt","electric","ice",[]],
		["ariados","Ariados","bug","poison",[]],
		["armaldo","Armaldo","rock","bug",[]],
		["armarouge","Armarouge","fire","psychic",[]],
		["aromatisse","Aromatisse","fairy","",[]],
		["aron","Aron","steel","rock",["lairon"]],
		["arrokuda","Arrokuda","water","",["barraskewda"]],
		["articuno","Articuno","ice","flying",[]],
		["audino","Audino","normal","",[]],
		["aurorus","Aurorus","rock","ice",[]],
		["avalugg","Avalugg","ice","",[]],
		["axew","Axew","dragon","",["fraxure"]],
		["azelf","Azelf","psychic","",[]],
		["azumarill","Azumarill","water","fairy",[]],
		["azurill","Azurill","normal","fairy",["marill"]],
		["bagon","Bagon","dragon","",["shelgon"]],
		["baltoy","Baltoy","ground","psychic",["claydol"]],
		["banette","Banette","ghost","",[]],
		["barbaracle","Barbaracle","rock","water",[]],
		["barboach","Barboach","water","ground",["whiscash"]],
		["barraskewda","Barraskewda","water","",[]],
		["basculegion","Basculegion","water","ghost",[]],
		["basculin","Basculin","water","",["basculegion"]],
		["bastiodon","Bastiodon","rock","steel",[]],
		["baxcalibur","Baxcalibur","dragon","ice",[]],
		["bayleef","Bayleef","grass","",["meganium"]],
		["beartic","Beartic","ice","",[]],
		["beautifly","Beautifly","bug","flying",[]],
		["beedrill","Beedrill","bug","poison",[]],
		["beheeyem","Beheeyem","psychic","",[]],
		["beldum","Beldum","steel","psychic",["metang"]],
		["bellibolt","Bellibolt","electric","",[]],
		["bellossom","Bellossom","grass","",[]],
		["bellsprout","Bellsprout","grass","poison",["weepinbell"]],
		["bergmite","Bergmite","ice","",["avalugg"]],
		["bewear","Bewear","normal","fighting",[]],
		["bibarel","Bibarel","normal","water",[]],
		["bidoof","Bidoof","normal","",["bibarel"]],
		["binacle","Binacle","rock","water",["barbaracle"]],
		["bisharp","Bisharp","dark","steel",["kingambit"]],
		["blacephalon","Blacephalon","fire","ghost",[]],
		["blastoise","Blastoise","water","",[]],
		["blaziken","Blaziken","fire","fighting",[]],
		["blipbug","Blipbug","bug","",["dottler"]],
		["blissey","Blissey","normal","",[]],
		["blitzle","Blitzle","electric","",["zebstrika"]],
		["boldore","Boldore","rock","",["gigalith"]],
		["boltund","Boltund","electric","",[]],
		["bombirdier","Bombirdier","flying","dark",[]],
		["bonsly","Bonsly","rock","",["sudowoodo"]],
		["bouffalant","Bouffalant","normal","",[]],
		["bounsweet","Bounsweet","grass","",["steenee"]],
		["braixen","Braixen","fire","",["delphox"]],
		["brambleghast","Brambleghast","grass","ghost",[]],
		["bramblin","Bramblin","grass","ghost",["brambleghast"]],
		["braviary","Braviary","normal","flying",[]],
		["breloom","Breloom","grass","fighting",[]],
		["brionne","Brionne","water","",["primarina"]],
		["bronzong","Bronzong","steel","psychic",[]],
		["bronzor","Bronzor","steel","psychic",["bronzong"]],
		["brute_bonnet","Brute Bonnet","grass","dark",[]],
		["bruxish","Bruxish","water","psychic",[]],
		["budew","Budew","grass","poison",["roselia"]],
		["buizel","Buizel","water","",["floatzel"]],
		["bulbasaur","Bulbasaur","grass","poison",["ivysaur"]],
		["buneary","Buneary","normal","",["lopunny"]],
		["bunnelby","Bunnelby","normal","",["diggersby"]],
		["burmy","Burmy","bug","",["mothim","wormadam"]],
		["butterfree","Butterfree","bug","flying",[]],
		["buzzwole","Buzzwole","bug","fighting",[]],
		["cacnea","Cacnea","grass","",["cacturne"]],
		["cacturne","Cacturne","grass","dark",[]],
		["calyrex","Calyrex","psychic","grass",[]],
		["camerupt","Camerupt","fire","ground",[]],
		["capsakid","Capsakid","grass","",["scovillain"]],
		["carbink","Carbink","rock","fairy",[]],
		["carkol","Carkol","rock","fire",["coalossal"]],
		["carnivine","Carnivine","grass","",[]],
		["carracosta","Carracosta","water","rock",[]],
		["carvanha","Carvanha","water","dark",["sharpedo"]],
		["cascoon","Cascoon","bug","",["dustox"]],
		["castform","Castform","normal","",[]],
		["caterpie","Caterpie","bug","",["metapod"]],
		["celebi","Celebi","psychic","grass",[]],
		["celesteela","Celesteela","steel","flying",[]],
		["centiskorch","Centiskorch","fire","bug",[]],
		["ceruledge","Ceruledge","fire","ghost",[]],
		["cetitan","Cetitan","ice","",[]],
		["cetoddle","Cetoddle","ice","",["cetitan"]],
		["chandelure","Chandelure","ghost","fire",[]],
		["chansey","Chansey","normal","",["blissey"]],
		["charcadet","Charcadet","fire","",["armarouge","ceruledge"]],
		["charizard","Charizard","fire","flying",[]],
		["charjabug","Charjabug","bug","electric",["vikavolt"]],
		["charmander","Charmander","fire","",["charmeleon"]],
		["charmeleon","Charmeleon","fire","",["charizard"]],
		["chatot","Chatot","normal","flying",[]],
		["cherrim","Cherrim","grass","",[]],
		["cherubi","Cherubi","grass","",["cherrim"]],
		["chesnaught","Chesnaught","grass","fighting",[]],
		["chespin","Chespin","grass","",["quilladin"]],
		["chewtle","Chewtle","water","",["drednaw"]],
		["chi_yu","Chi-Yu","dark","fire",[]],
		["chien_pao","Chien-Pao","dark","ice",[]],
		["chikorita","Chikorita","grass","",["bayleef"]],
		["chimchar","Chimchar","fire","",["monferno"]],
		["chimecho","Chimecho","psychic","",[]],
		["chinchou","Chinchou","water","electric",["lanturn"]],
		["chingling","Chingling","psychic","",["chimecho"]],
		["cinccino","Cinccino","normal","",[]],
		["cinderace","Cinderace","fire","",[]],
		["clamperl","Clamperl","water","",["gorebyss","huntail"]],
		["clauncher","Clauncher","water","",["clawitzer"]],
		["clawitzer","Clawitzer","water","",[]],
		["claydol","Claydol","ground","psychic",[]],
		["clefable","Clefable","fairy","",[]],
		["clefairy","Clefairy","fairy","",["clefable"]],
		["cleffa","Cleffa","fairy","",["clefairy"]],
		["clobbopus","Clobbopus","fighting","",["grapploct"]],
		["clodsire","Clodsire","poison","ground",[]],
		["cloyster","Cloyster","water","ice",[]],
		["coalossal","Coalossal","rock","fire",[]],
		["cobalion","Cobalion","steel","fighting",[]],
		["cofagrigus","Cofagrigus","ghost","",[]],
		["combee","Combee","bug","flying",["vespiquen"]],
		["combusken","Combusken","fire","fighting",["blaziken"]],
		["comfey","Comfey","fairy","",[]],
		["conkeldurr","Conkeldurr","fighting","",[]],
		["copperajah","Copperajah","steel","",[]],
		["corphish","Corphish","water","",["crawdaunt"]],
		["corsola","Corsola","water","rock",["cursola"]],
		["corviknight","Corviknight","flying","steel",[]],
		["corvisquire","Corvisquire","flying","",["corviknight"]],
		["cosmoem","Cosmoem","psychic","",["lunala","solgaleo"]],
		["cosmog","Cosmog","psychic","",["cosmoem"]],
		["cottonee","Cottonee","grass","fairy",["whimsicott"]],
		["crabominable","Crabominable","fighting","ice",[]],
		["crabrawler","Crabrawler","fighting","",["crabominable"]],
		["cradily","Cradily","rock","grass",[]],
		["cramorant","Cramorant","flying","water",[]],
		["cranidos","Cranidos","rock","",["rampardos"]],
		["crawdaunt","Crawdaunt","water","dark",[]],
		["cresselia","Cresselia","psychic","",[]],
		["croagunk","Croagunk","poison","fighting",["toxicroak"]],
		["crobat","Crobat","poison","flying",[]],
		["crocalor","Crocalor","fire","",["skeledirge"]],
		["croconaw","Croconaw","water","",["feraligatr"]],
		["crustle","Crustle","bug","rock",[]],
		["cryogonal","Cryogonal","ice","",[]],
		["cubchoo","Cubchoo","ice","",["beartic"]],
		["cubone","Cubone","ground","",["marowak"]],
		["cufant","Cufant","steel","",["copperajah"]],
		["cursola","Cursola","ghost","",[]],
		["cutiefly","Cutiefly","bug","fairy",["ribombee"]],
		["cyclizar","Cyclizar","dragon","normal",[]],
		["cyndaquil","Cyndaquil","fire","",["quilava"]],
		["dachsbun","Dachsbun","fairy","",[]],
		["darkrai","Darkrai","dark","",[]],
		["darmanitan","Darmanitan","fire","",[]],
		["dartrix","Dartrix","grass","flying",["decidueye"]],
		["darumaka","Darumaka","fire","",["darmanitan"]],
		["decidueye","Decidueye","grass","ghost",[]],
		["dedenne","Dedenne","electric","fairy",[]],
		["deerling","Deerling","normal","grass",["sawsbuck"]],
		["deino","Deino","dark","dragon",["zweilous"]],
		["delcatty","Delcatty","normal","",[]],
		["delibird","Delibird","ice","flying",[]],
		["delphox","Delphox","fire","psychic",[]],
		["deoxys","Deoxys","psychic","",[]],
		["dewgong","Dewgong","water","ice",[]],
		["dewott","Dewott","water","",["samurott"]],
		["dewpider","Dewpider","water","bug",["araquanid"]],
		["dhelmise","Dhelmise","ghost","grass",[]],
		["dialga","Dialga","steel","dragon",[]],
		["diancie","Diancie","rock","fairy",[]],
		["diggersby","Diggersby","normal","ground",[]],
		["diglett","Diglett","ground","",["dugtrio"]],
		["dipplin","Dipplin","grass","dragon",["hydrapple"]],
		["ditto","Ditto","normal","",[]],
		["dodrio","Dodrio","normal","flying",[]],
		["doduo","Doduo","normal","flying",["dodrio"]],
		["dolliv","Dolliv","grass","normal",["arboliva"]],
		["dondozo","Dondozo","water","",[]],
		["donphan","Donphan","ground","",[]],
		["dottler","Dottler","bug","psychic",["orbeetle"]],
		["doublade","Doublade","steel","ghost",["aegislash"]],
		["dracovish","Dracovish","water","dragon",[]],
		["dracozolt","Dracozolt","electric","dragon",[]],
		["dragalge","Dragalge","poison","dragon",[]],
		["dragapult","Dragapult","dragon","ghost",[]],
		["dragonair","Dragonair","dragon","",["dragonite"]],
		["dragonite","Dragonite","dragon","flying",[]],
		["drakloak","Drakloak","dragon","ghost",["dragapult"]],
		["drampa","Drampa","normal","dragon",[]],
		["drapion","Drapion","poison","dark",[]],
		["dratini","Dratini","dragon","",["dragonair"]],
		["drednaw","Drednaw","water","rock",[]],
		["dreepy","Dreepy","dragon","ghost",["drakloak"]],
		["drifblim","Drifblim","ghost","flying",[]],
		["drifloon","Drifloon","ghost","flying",["drifblim"]],
		["drilbur","Drilbur","ground","",["excadrill"]],
		["drizzile","Drizzile","water","",["inteleon"]],
		["drowzee","Drowzee","psychic","",["hypno"]],
		["druddigon","Druddigon","dragon","",[]],
		["dubwool","Dubwool","normal","",[]],
		["ducklett","Ducklett","water","flying",["swanna"]],
		["dudunsparce","Dudunsparce","normal","",[]],
		["dugtrio","Dugtrio","ground","",[]],
		["dunsparce","Dunsparce","normal","",["dudunsparce"]],
		["duosion","Duosion","psychic","",["reuniclus"]],
		["duraludon","Duraludon","steel","dragon",["archaludon"]],
		["durant","Durant","bug","steel",[]],
		["dusclops","Dusclops","ghost","",["dusknoir"]],
		["dusknoir","Dusknoir","ghost","",[]],
		["duskull","Duskull","ghost","",["dusclops"]],
		["dustox","Dustox","bug","poison",[]],
		["dwebble","Dwebble","bug","rock",["crustle"]],
		["eelektrik","Eelektrik","electric","",["eelektross"]],
		["eelektross","Eelektross","electric","",[]],
		["eevee","Eevee","normal","",["espeon","flareon","glaceon","jolteon","leafeon","sylveon","umbreon","vaporeon"]],
		["eiscue","Eiscue","ice","",[]],
		["ekans","Ekans","poison","",["arbok"]],
		["eldegoss","Eldegoss","grass","",[]],
		["electabuzz","Electabuzz","electric","",["electivire"]],
		["electivire","Electivire","electric","",[]],
		["electrike","Electrike","electric","",["manectric"]],
		["electrode","Electrode","electric","",[]],
		["elekid","Elekid","electric","",["electabuzz"]],
		["elgyem","Elgyem","psychic","",["beheeyem"]],
		["emboar","Emboar","fire","fighting",[]],
		["emolga","Emolga","electric","flying",[]],
		["empoleon","Empoleon","water","steel",[]],
		["enamorus","Enamorus","fairy","flying",[]],
		["entei","Entei","fire","",[]],
		["escavalier","Escavalier","bug","steel",[]],
		["espathra","Espathra","psychic","",[]],
		["espeon","Espeon","psychic","",[]],
		["espurr","Espurr","psychic","",["meowstic"]],
		["eternatus","Eternatus","poison","dragon",[]],
		["excadrill","Excadrill","ground","steel",[]],
		["exeggcute","Exeggcute","grass","psychic",["exeggutor"]],
		["exeggutor","Exeggutor","grass","psychic",[]],
		["exploud","Exploud","normal","",[]],
		["falinks","Falinks","fighting","",[]],
		["farfetchd","Farfetch\u2019d","normal","flying",["sirfetchd"]],
		["farigiraf","Farigiraf","normal","psychic",[]],
		["fearow","Fearow","normal","flying",[]],
		["feebas","Feebas","water","",["milotic"]],
		["fennekin","Fennekin","fire","",["braixen"]],
		["feraligatr","Feraligatr","water","",[]],
		["ferroseed","Ferroseed","grass","steel",["ferrothorn"]],
		["ferrothorn","Ferrothorn","grass","steel",[]],
		["fezandipiti","Fezandipiti","poison","fairy",[]],
		["fidough","Fidough","fairy","",["dachsbun"]],
		["finizen","Finizen","water","",["palafin"]],
		["finneon","Finneon","water","",["lumineon"]],
		["flaaffy","Flaaffy","electric","",["ampharos"]],
		["flabebe","Flab\u00e9b\u00e9","fairy","",["floette"]],
		["flamigo","Flamigo","flying","fighting",[]],
		["flapple","Flapple","grass","dragon",[]],
		["flareon","Flareon","fire","",[]],
		["fletchinder","Fletchinder","fire","flying",["talonflame"]],
		["fletchling","Fletchling","normal","flying",["fletchinder"]],
		["flittle","Flittle","psychic","",["espathra"]],
		["floatzel","Floatzel","water","",[]],
		["floette","Floette","fairy","",["florges"]],
		["floragato","Floragato","grass","",["meowscarada"]],
		["florges","Florges","fairy","",[]],
		["flutter_mane","Flutter Mane","ghost","fairy",[]],
		["flygon","Flygon","ground","dragon",[]],
		["fomantis","Fomantis","grass","",["lurantis"]],
		["foongus","Foongus","grass","poison",["amoonguss"]],
		["forretress","Forretress","bug","steel",[]],
		["fraxure","Fraxure","dragon","",["haxorus"]],
		["frigibax","Frigibax","dragon","ice",["arctibax"]],
		["frillish","Frillish","water","ghost",["jellicent"]],
		["froakie","Froakie","water","",["frogadier"]],
		["frogadier","Frogadier","water","",["greninja"]],
		["froslass","Froslass","ice","ghost",[]],
		["frosmoth","Frosmoth","ice","bug",[]],
		["fuecoco","Fuecoco","fire","",["crocalor"]],
		["furfrou","Furfrou","normal","",[]],
		["furret","Furret","normal","",[]],
		["gabite","Gabite","dragon","ground",["garchomp"]],
		["gallade","Gallade","psychic","fighting",[]],
		["galvantula","Galvantula","bug","electric",[]],
		["garbodor","Garbodor","poison","",[]],
		["garchomp","Garchomp","dragon","ground",[]],
		["gardevoir","Gardevoir","psychic","fairy",[]],
		["garganacl","Garganacl","rock","",[]],
		["gastly","Gastly","ghost","poison",["haunter"]],
		["gastrodon","Gastrodon","water","ground",[]],
		["genesect","Genesect","bug","steel",[]],
		["gengar","Gengar","ghost","poison",[]],
		["geodude","Geodude","rock","ground",["graveler"]],
		["gholdengo","Gholdengo","steel","ghost",[]],
		["gible","Gible","dragon","ground",["gabite"]],
		["gigalith","Gigalith","rock","",[]],
		["gimmighoul","Gimmighoul","ghost","",["gholdengo"]],
		["girafarig","Girafarig","normal","psychic",["farigiraf"]],
		["giratina","Giratina","ghost","dragon",[]],
		["glaceon","Glaceon","ice","",[]],
		["glalie","Glalie","ice","",[]],
		["glameow","Glameow","normal","",["purugly"]],
		["glastrier","Glastrier","ice","",[]],
		["gligar","Gligar","ground","flying",["gliscor"]],
		["glimmet","Glimmet","rock","poison",["glimmora"]],
		["glimmora","Glimmora","rock","poison",[]],
		["gliscor","Gliscor","ground","flying",[]],
		["gloom","Gloom","grass","poison",["bellossom","vileplume"]],
		["gogoat","Gogoat","grass","",[]],
		["golbat","Golbat","poison","flying",["crobat"]],
		["goldeen","Goldeen","water","",["seaking"]],
		["golduck","Golduck","water","",[]],
		["golem","Golem","rock","ground",[]],
		["golett","Golett","ground","ghost",["golurk"]],
		["golisopod","Golisopod","bug","water",[]],
		["golurk","Golurk","ground","ghost",[]],
		["goodra","Goodra","dragon","",[]],
		["goomy","Goomy","dragon","",["sliggoo"]],
		["gorebyss","Gorebyss","water","",[]],
		["gossifleur","Gossifleur","grass","",["eldegoss"]],
		["gothita","Gothita","psychic","",["gothorita"]],
		["gothitelle","Gothitelle","psychic","",[]],
		["gothorita","Gothorita","psychic","",["gothitelle"]],
		["gouging_fire","Gouging Fire","fire","dragon",[]],
		["gourgeist","Gourgeist","ghost","grass",[]],
		["grafaiai","Grafaiai","poison","normal",[]],
		["granbull","Granbull","fairy","",[]],
		["grapploct","Grapploct","fighting","",[]],
		["graveler","Graveler","rock","ground",["golem"]],
		["great_tusk","Great Tusk","ground","fighting",[]],
		["greavard","Greavard","ghost","",["houndstone"]],
		["greedent","Greedent","normal","",[]],
		["greninja","Greninja","water","dark",[]],
		["grimer","Grimer","poison","",["muk"]],
		["grimmsnarl","Grimmsnarl","dark","fairy",[]],
		["grookey","Grookey","grass","",["thwackey"]],
		["grotle","Grotle","grass","",["torterra"]],
		["groudon","Groudon","ground","",[]],
		["grovyle","Grovyle","grass","",["sceptile"]],
		["growlithe","Growlithe","fire","",["arcanine"]],
		["grubbin","Grubbin","bug","",["charjabug"]],
		["grumpig","Grumpig","psychic","",[]],
		["gulpin","Gulpin","poison","",["swalot"]],
		["gumshoos","Gumshoos","normal","",[]],
		["gurdurr","Gurdurr","fighting","",["conkeldurr"]],
		["guzzlord","Guzzlord","dark","dragon",[]],
		["gyarados","Gyarados","water","flying",[]],
		["hakamo_o","Hakamo-o","dragon","fighting",["kommo_o"]],
		["happiny","Happiny","normal","",["chansey"]],
		["hariyama","Hariyama","fighting","",[]],
		["hatenna","Hatenna","psychic","",["hattrem"]],
		["hatterene","Hatterene","psychic","fairy",[]],
		["hattrem","Hattrem","psychic","",["hatterene"]],
		["haunter","Haunter","ghost","poison",["gengar"]],
		["hawlucha","Hawlucha","fighting","flying",[]],
		["haxorus","Haxorus","dragon","",[]],
		["heatmor","Heatmor","fire","",[]],
		["heatran","Heatran","fire","steel",[]],
		["heliolisk","Heliolisk","electric","normal",[]],
		["helioptile","Helioptile","electric","normal",["heliolisk"]],
		["heracross","Heracross","bug","fighting",[]],
		["herdier","Herdier","normal","",["stoutland"]],
		["hippopotas","Hippopotas","ground","",["hippowdon"]],
		["hippowdon","Hippowdon","ground","",[]],
		["hitmonchan","Hitmonchan","fighting","",[]],
		["hitmonlee","Hitmonlee","fighting","",[]],
		["hitmontop","Hitmontop","fighting","",[]],
		["ho_oh","Ho-Oh","fire","flying",[]],
		["honchkrow","Honchkrow","dark","flying",[]],
		["honedge","Honedge","steel","ghost",["doublade"]],
		["hoopa","Hoopa","psychic","ghost",[]],
		["hoothoot","Hoothoot","normal","flying",["noctowl"]],
		["hoppip","Hoppip","grass","flying",["skiploom"]],
		["horsea","Horsea","water","",["seadra"]],
		["houndoom","Houndoom","dark","fire",[]],
		["houndour","Houndour","dark","fire",["houndoom"]],
		["houndstone","Houndstone","ghost","",[]],
		["huntail","Huntail","water","",[]],
		["hydrapple","Hydrapple","grass","dragon",[]],
		["hydreigon","Hydreigon","dark","dragon",[]],
		["hypno","Hypno","psychic","",[]],
		["igglybuff","Igglybuff","normal","fairy",["jigglypuff"]],
		["illumise","Illumise","bug","",[]],
		["impidimp","Impidimp","dark","fairy",["morgrem"]],
		["incineroar","Incineroar","fire","dark",[]],
		["indeedee","Indeedee","psychic","normal",[]],
		["infernape","Infernape","fire","fighting",[]],
		["inkay","Inkay","dark","psychic",["malamar"]],
		["inteleon","Inteleon","water","",[]],
		["iron_boulder","Iron Boulder","rock","psychic",[]],
		["iron_bundle","Iron Bundle","ice","water",[]],
		["iron_crown","Iron Crown","steel","psychic",[]],
		["iron_hands","Iron Hands","fighting","electric",[]],
		["iron_jugulis","Iron Jugulis","dark","flying",[]],
		["iron_leaves","Iron Leaves","grass","psychic",[]],
		["iron_moth","Iron Moth","fire","poison",[]],
		["iron_thorns","Iron Thorns","rock","electric",[]],
		["iron_treads","Iron Treads","ground","steel",[]],
		["iron_valiant","Iron Valiant","fairy","fighting",[]],
		["ivysaur","Ivysaur","grass","poison",["venusaur"]],
		["jangmo_o","Jangmo-o","dragon","",["hakamo_o"]],
		["jellicent","Jellicent","water","ghost",[]],
		["jigglypuff","Jigglypuff","normal","fairy",["wigglytuff"]],
		["jirachi","Jirachi","steel","psychic",[]],
		["jolteon","Jolteon","electric","",[]],
		["joltik","Joltik","bug","electric",["galvantula"]],
		["jumpluff","Jumpluff","grass","flying",[]],
		["jynx","Jynx","ice","psychic",[]],
		["kabuto","Kabuto","rock","water",["kabutops"]],
		["kabutops","Kabutops","rock","water",[]],
		["kadabra","Kadabra","psychic","",["alakazam"]],
		["kakuna","Kakuna","bug","poison",["beedrill"]],
		["kangaskhan","Kangaskhan","normal","",[]],
		["karrablast","Karrablast","bug","",["escavalier"]],
		["kartana","Kartana","grass","steel",[]],
		["kecleon","Kecleon","normal","",[]],
		["keldeo","Keldeo","water","fighting",[]],
		["kilowattrel","Kilowattrel","electric","flying",[]],
		["kingambit","Kingambit","dark","steel",[]],
		["kingdra","Kingdra","water","dragon",[]],
		["kingler","Kingler","water","",[]],
		["kirlia","Kirlia","psychic","fairy",["gallade","gardevoir"]],
		["klang","Klang","steel","",["klinklang"]],
		["klawf","Klawf","rock","",[]],
		["kleavor","Kleavor","bug","rock",[]],
		["klefki","Klefki","steel","fairy",[]],
		["klink","Klink","steel","",["klang"]],
		["klinklang","Klinklang","steel","",[]],
		["koffing","Koffing","poison","",["weezing"]],
		["komala","Komala","normal","",[]],
		["kommo_o","Kommo-o","dragon","fighting",[]],
		["koraidon","Koraidon","fighting","dragon",[]],
		["krabby","Krabby","water","",["kingler"]],
		["kricketot","Kricketot","bug","",["kricketune"]],
		["kricketune","Kricketune","bug","",[]],
		["krokorok","Krokorok","ground","dark",["krookodile"]],
		["krookodile","Krookodile","ground","dark",[]],
		["kubfu","Kubfu","fighting","",["urshifu"]],
		["kyogre","Kyogre","water","",[]],
		["kyurem","Kyurem","dragon","ice",[]],
		["lairon","Lairon","steel","rock",["aggron"]],
		["lampent","Lampent","ghost","fire",["chandelure"]],
		["landorus","Landorus","ground","flying",[]],
		["lanturn","Lanturn","water","electric",[]],
		["lapras","Lapras","water","ice",[]],
		["larvesta","Larvesta","bug","fire",["volcarona"]],
		["larvitar","Larvitar","rock","ground",["pupitar"]],
		["latias","Latias","dragon","psychic",[]],
		["latios","Latios","dragon","psychic",[]],
		["leafeon","Leafeon","grass","",[]],
		["leavanny","Leavanny","bug","grass",[]],
		["lechonk","Lechonk","normal","",["oinkologne"]],
		["ledian","Ledian","bug","flying",[]],
		["ledyba","Ledyba","bug","flying",["ledian"]],
		["lickilicky","Lickilicky","normal","",[]],
		["lickitung","Lickitung","normal","",["lickilicky"]],
		["liepard","Liepard","dark","",[]],
		["lileep","Lileep","rock","grass",["cradily"]],
		["lilligant","Lilligant","grass","",[]],
		["lillipup","Lillipup","normal","",["herdier"]],
		["linoone","Linoone","normal","",["obstagoon"]],
		["litleo","Litleo","fire","normal",["pyroar"]],
		["litten","Litten","fire","",["torracat"]],
		["litwick","Litwick","ghost","fire",["lampent"]],
		["lokix","Lokix","bug","dark",[]],
		["lombre","Lombre","water","grass",["ludicolo"]],
		["lopunny","Lopunny","normal","",[]],
		["lotad","Lotad","water","grass",["lombre"]],
		["loudred","Loudred","normal","",["exploud"]],
		["lucario","Lucario","fighting","steel",[]],
		["ludicolo","Ludicolo","water","grass",[]],
		["lugia","Lugia","psychic","flying",[]],
		["lumineon","Lumineon","water","",[]],
		["lunala","Lunala","psychic","ghost",[]],
		["lunatone","Lunatone","rock","psychic",[]],
		["lurantis","Lurantis","grass","",[]],
		["luvdisc","Luvdisc","water","",[]],
		["luxio","Luxio","electric","",["luxray"]],
		["luxray","Luxray","electric","",[]],
		["lycanroc","Lycanroc","rock","",[]],
		["mabosstiff","Mabosstiff","dark","",[]],
		["machamp","Machamp","fighting","",[]],
		["machoke","Machoke","fighting","",["machamp"]],
		["machop","Machop","fighting","",["machoke"]],
		["magby","Magby","fire","",["magmar"]],
		["magcargo","Magcargo","fire","rock",[]],
		["magearna","Magearna","steel","fairy",[]],
		["magikarp","Magikarp","water","",["gyarados"]],
		["magmar","Magmar","fire","",["magmortar"]],
		["magmortar","Magmortar","fire","",[]],
		["magnemite","Magnemite","electric","steel",["magneton"]],
		["magneton","Magneton","electric","steel",["magnezone"]],
		["magnezone","Magnezone","electric","steel",[]],
		["makuhita","Makuhita","fighting","",["hariyama"]],
		["malamar","Malamar","dark","psychic",[]],
		["mamoswine","Mamoswine","ice","ground",[]],
		["manaphy","Manaphy","water","",[]],
		["mandibuzz","Mandibuzz","dark","flying",[]],
		["manectric","Manectric","electric","",[]],
		["mankey","Mankey","fighting","",["primeape"]],
		["mantine","Mantine","water","flying",[]],
		["mantyke","Mantyke","water","flying",["mantine"]],
		["maractus","Maractus","grass","",[]],
		["mareanie","Mareanie","poison","water",["toxapex"]],
		["mareep","Mareep","electric","",["flaaffy"]],
		["marill","Marill","water","fairy",["azumarill"]],
		["marowak","Marowak","ground","",[]],
		["marshadow","Marshadow","fighting","ghost",[]],
		["marshtomp","Marshtomp","water","ground",["swampert"]],
		["maschiff","Maschiff","dark","",["mabosstiff"]],
		["masquerain","Masquerain","bug","flying",[]],
		["maushold","Maushold","normal","",[]],
		["mawile","Mawile","steel","fairy",[]],
		["medicham","Medicham","fighting","psychic",[]],
		["meditite","Meditite","fighting","psychic",["medicham"]],
		["meganium","Meganium","grass","",[]],
		["melmetal","Melmetal","steel","",[]],
		["meloetta","Meloetta","normal","psychic",[]],
		["meltan","Meltan","steel","",[]],
		["meowscarada","Meowscarada","grass","dark",[]],
		["meowstic","Meowstic","psychic","",[]],
		["meowth","Meowth","normal","",["perrserker","persian"]],
		["mesprit","Mesprit","psychic","",[]],
		["metagross","Metagross","steel","psychic",[]],
		["metang","Metang","steel","psychic",["metagross"]],
		["metapod","Metapod","bug","",["butterfree"]],
		["mew","Mew","psychic","",[]],
		["mewtwo","Mewtwo","psychic","",[]],
		["mienfoo","Mienfoo","fighting","",["mienshao"]],
		["mienshao","Mienshao","fighting","",[]],
		["mightyena","Mightyena","dark","",[]],
		["milcery","Milcery","fairy","",["alcremie"]],
		["milotic","Milotic","water","",[]],
		["miltank","Miltank","normal","",[]],
		["mime_jr","Mime Jr.","psychic","fairy",["mr_mime"]],
		["mimikyu","Mimikyu","ghost","fairy",[]],
		["minccino","Minccino","normal","",["cinccino"]],
		["minior","Minior","rock","flying",[]],
		["minun","Minun","electric","",[]],
		["miraidon","Miraidon","electric","dragon",[]],
		["misdreavus","Misdreavus","ghost","",["mismagius"]],
		["mismagius","Mismagius","ghost","",[]],
		["moltres","Moltres","fire","flying",[]],
		["monferno","Monferno","fire","fighting",["infernape"]],
		["morelull","Morelull","grass","fairy",["shiinotic"]],
		["morgrem","Morgrem","dark","fairy",["grimmsnarl"]],
		["morpeko","Morpeko","electric","dark",[]],
		["mothim","Mothim","bug","flying",[]],
		["mr_mime","Mr. Mime","psychic","fairy",["mr_rime"]],
		["mr_rime","Mr. Rime","ice","psychic",[]],
		["mudbray","Mudbray","ground","",["mudsdale"]],
		["mudkip","Mudkip","water","",["marshtomp"]],
		["mudsdale","Mudsdale","ground","",[]],
		["muk","Muk","poison","",[]],
		["munchlax","Munchlax","normal","",["snorlax"]],
		["munkidori","Munkidori","poison","psychic",[]],
		["munna","Munna","psychic","",["musharna"]],
		["murkrow","Murkrow","dark","flying",["honchkrow"]],
		["musharna","Musharna","psychic","",[]],
		["nacli","Nacli","rock","",["naclstack"]],
		["naclstack","Naclstack","rock","",["garganacl"]],
		["naganadel","Naganadel","poison","dragon",[]],
		["natu","Natu","psychic","flying",["xatu"]],
		["necrozma","Necrozma","psychic","",[]],
		["nickit","Nickit","dark","",["thievul"]],
		["nidoking","Nidoking","poison","ground",[]],
		["nidoqueen","Nidoqueen","poison","ground",[]],
		["nidoran_f","Nidoran-F","poison","",["nidorina"]],
		["nidoran_m","Nidoran-M","poison","",["nidorino"]],
		["nidorina","Nidorina","poison","",["nidoqueen"]],
		["nidorino","Nidorino","poison","",["nidoking"]],
		["nihilego","Nihilego","rock","poison",[]],
		["nincada","Nincada","bug","ground",["ninjask","shedinja"]],
		["ninetales","Ninetales","fire","",[]],
		["ninjask","Ninjask","bug","flying",[]],
		["noctowl","Noctowl","normal","flying",[]],
		["noibat","Noibat","flying","dragon",["noivern"]],
		["noivern","Noivern","flying","dragon",[]],
		["nosepass","Nosepass","rock","",["probopass"]],
		["numel","Numel","fire","ground",["camerupt"]],
		["nuzleaf","Nuzleaf","grass","dark",["shiftry"]],
		["nymble","Nymble","bug","",["lokix"]],
		["obstagoon","Obstagoon","dark","normal",[]],
		["octillery","Octillery","water","",[]],
		["oddish","Oddish","grass","poison",["gloom"]],
		["ogerpon","Ogerpon","grass","",[]],
		["oinkologne","Oinkologne","normal","",[]],
		["okidogi","Okidogi","poison","fighting",[]],
		["omanyte","Omanyte","rock","water",["omastar"]],
		["omastar","Omastar","rock","water",[]],
		["onix","Onix","rock","ground",["steelix"]],
		["oranguru","Oranguru","normal","psychic",[]],
		["orbeetle","Orbeetle","bug","psychic",[]],
		["oricorio","Oricorio","fire","flying",[]],
		["orthworm","Orthworm","steel","",[]],
		["oshawott","Oshawott","water","",["dewott"]],
		["overqwil","Overqwil","dark","poison",[]],
		["pachirisu","Pachirisu","electric","",[]],
		["palafin","Palafin","water","",[]],
		["palkia","Palkia","water","dragon",[]],
		["palossand","Palossand","ghost","ground",[]],
		["palpitoad","Palpitoad","water","ground",["seismitoad"]],
		["pancham","Pancham","fighting","",["pangoro"]],
		["pangoro","Pangoro","fighting","dark",[]],
		["panpour","Panpour","water","",["simipour"]],
		["pansage","Pansage","grass","",["simisage"]],
		["pansear","Pansear","fire","",["simisear"]],
		["paras","Paras","bug","grass",["parasect"]],
		["parasect","Parasect","bug","grass",[]],
		["passimian","Passimian","fighting","",[]],
		["patrat","Patrat","normal","",["watchog"]],
		["pawmi","Pawmi","electric","",["pawmo"]],
		["pawmo","Pawmo","electric","fighting",["pawmot"]],
		["pawmot","Pawmot","electric","fighting",[]],
		["pawniard","Pawniard","dark","steel",["bisharp"]],
		["pecharunt","Pecharunt","poison","ghost",[]],
		["pelipper","Pelipper","water","flying",[]],
		["perrserker","Perrserker","steel","",[]],
		["persian","Persian","normal","",[]],
		["petilil","Petilil","grass","",["lilligant"]],
		["phanpy","Phanpy","ground","",["donphan"]],
		["phantump","Phantump","ghost","grass",["trevenant"]],
		["pheromosa","Pheromosa","bug","fighting",[]],
		["phione","Phione","water","",[]],
		["pichu","Pichu","electric","",["pikachu"]],
		["pidgeot","Pidgeot","normal","flying",[]],
		["pidgeotto","Pidgeotto","normal","flying",["pidgeot"]],
		["pidgey","Pidgey","normal","flying",["pidgeotto"]],
		["pidove","Pidove","normal","flying",["tranquill"]],
		["pignite","Pignite","fire","fighting",["emboar"]],
		["pikachu","Pikachu","electric","",["raichu"]],
		["pikipek","Pikipek","normal","flying",["trumbeak"]],
		["piloswine","Piloswine","ice","ground",["mamoswine"]],
		["pincurchin","Pincurchin","electric","",[]],
		["pineco","Pineco","bug","",["forretress"]],
		["pinsir","Pinsir","bug","",[]],
		["piplup","Piplup","water","",["prinplup"]],
		["plusle","Plusle","electric","",[]],
		["poipole","Poipole","poison","",["naganadel"]],
		["politoed","Politoed","water","",[]],
		["poliwag","Poliwag","water","",["poliwhirl"]],
		["poliwhirl","Poliwhirl","water","",["politoed","poliwrath"]],
		["poliwrath","Poliwrath","water","fighting",[]],
		["poltchageist","Poltchageist","grass","ghost",["sinistcha"]],
		["polteageist","Polteageist","ghost","",[]],
		["ponyta","Ponyta","fire","",["rapidash"]],
		["poochyena","Poochyena","dark","",["mightyena"]],
		["popplio","Popplio","water","",["brionne"]],
		["porygon","Porygon","normal","",["porygon2"]],
		["porygon2","Porygon2","normal","",["porygon_z"]],
		["porygon_z","Porygon-Z","normal","",[]],
		["primarina","Primarina","water","fairy",[]],
		["primeape","Primeape","fighting","",["annihilape"]],
		["prinplup","Prinplup","water","",["empoleon"]],
		["probopass","Probopass","rock","steel",[]],
		["psyduck","Psyduck","water","",["golduck"]],
		["pumpkaboo","Pumpkaboo","ghost","grass",["gourgeist"]],
		["pupitar","Pupitar","rock","ground",["tyranitar"]],
		["purrloin","Purrloin","dark","",["liepard"]],
		["purugly","Purugly","normal","",[]],
		["pyroar","Pyroar","fire","normal",[]],
		["pyukumuku","Pyukumuku","water","",[]],
		["quagsire","Quagsire","water","ground",[]],
		["quaquaval","Quaquaval","water","fighting",[]],
		["quaxly","Quaxly","water","",["quaxwell"]],
		["quaxwell","Quaxwell","water","",["quaquaval"]],
		["quilava","Quilava","fire","",["typhlosion"]],
		["quilladin","Quilladin","grass","",["chesnaught"]],
		["qwilfish","Qwilfish","water","poison",["overqwil"]],
		["raboot","Raboot","fire","",["cinderace"]],
		["rabsca","Rabsca","bug","psychic",[]],
		["raging_bolt","Raging Bolt","electric","dragon",[]],
		["raichu","Raichu","electric","",[]],
		["raikou","Raikou","electric","",[]],
		["ralts","Ralts","psychic","fairy",["kirlia"]],
		["rampardos","Rampardos","rock","",[]],
		["rapidash","Rapidash","fire","",[]],
		["raticate","Raticate","normal","",[]],
		["rattata","Rattata","normal","",["raticate"]],
		["rayquaza","Rayquaza","dragon","flying",[]],
		["regice","Regice","ice","",[]],
		["regidrago","Regidrago","dragon","",[]],
		["regieleki","Regieleki","electric","",[]],
		["regigigas","Regigigas","normal","",[]],
		["regirock","Regirock","rock","",[]],
		["registeel","Registeel","steel","",[]],
		["relicanth","Relicanth","water","rock",[]],
		["rellor","Rellor","bug","",["rabsca"]],
		["remoraid","Remoraid","water","",["octillery"]],
		["reshiram","Reshiram","dragon","fire",[]],
		["reuniclus","Reuniclus","psychic","",[]],
		["revavroom","Revavroom","steel","poison",[]],
		["rhydon","Rhydon","ground","rock",["rhyperior"]],
		["rhyhorn","Rhyhorn","ground","rock",["rhydon"]],
		["rhyperior","Rhyperior","ground","rock",[]],
		["ribombee","Ribombee","bug","fairy",[]],
		["rillaboom","Rillaboom","grass","",[]],
		["riolu","Riolu","fighting","",["lucario"]],
		["roaring_moon","Roaring Moon","dragon","dark",[]],
		["rockruff","Rockruff","rock","",["lycanroc"]],
		["roggenrola","Roggenrola","rock","",["boldore"]],
		["rolycoly","Rolycoly","rock","",["carkol"]],
		["rookidee","Rookidee","flying","",["corvisquire"]],
		["roselia","Roselia","grass","poison",["roserade"]],
		["roserade","Roserade","grass","poison",[]],
		["rotom","Rotom","electric","ghost",[]],
		["rowlet","Rowlet","grass","flying",["dartrix"]],
		["rufflet","Rufflet","normal","flying",["braviary"]],
		["runerigus","Runerigus","ground","ghost",[]],
		["sableye","Sableye","dark","ghost",[]],
		["salamence","Salamence","dragon","flying",[]],
		["salandit","Salandit","poison","fire",["salazzle"]],
		["salazzle","Salazzle","poison","fire",[]],
		["samurott","Samurott","water","",[]],
		["sandaconda","Sandaconda","ground","",[]],
		["sandile","Sandile","ground","dark",["krokorok"]],
		["sandshrew","Sandshrew","ground","",["sandslash"]],
		["sandslash","Sandslash","ground","",[]],
		["sandy_shocks","Sandy Shocks","electric","ground",[]],
		["sandygast","Sandygast","ghost","ground",["palossand"]],
		["sawk","Sawk","fighting","",[]],
		["sawsbuck","Sawsbuck","normal","grass",[]],
		["scatterbug","Scatterbug","bug","",["spewpa"]],
		["sceptile","Sceptile","grass","",[]],
		["scizor","Scizor","bug","steel",[]],
		["scolipede","Scolipede","bug","poison",[]],
		["scorbunny","Scorbunny","fire","",["raboot"]],
		["scovillain","Scovillain","grass","fire",[]],
		["scrafty","Scrafty","dark","fighting",[]],
		["scraggy","Scraggy","dark","fighting",["scrafty"]],
		["scream_tail","Scream Tail","fairy","psychic",[]],
		["scyther","Scyther","bug","flying",["kleavor","scizor"]],
		["seadra","Seadra","water","",["kingdra"]],
		["seaking","Seaking","water","",[]],
		["sealeo","Sealeo","ice","water",["walrein"]],
		["seedot","Seedot","grass","",["nuzleaf"]],
		["seel","Seel","water","",["dewgong"]],
		["seismitoad","Seismitoad","water","ground",[]],
		["sentret","Sentret","normal","",["furret"]],
		["serperior","Serperior","grass","",[]],
		["servine","Servine","grass","",["serperior"]],
		["seviper","Seviper","poison","",[]],
		["sewaddle","Sewaddle","bug","grass",["swadloon"]],
		["sharpedo","Sharpedo","water","dark",[]],
		["shaymin","Shaymin","grass","",[]],
		["shedinja","Shedinja","bug","ghost",[]],
		["shelgon","Shelgon","dragon","",["salamence"]],
		["shellder","Shellder","water","",["cloyster"]],
		["shellos","Shellos","water","",["gastrodon"]],
		["shelmet","Shelmet","bug","",["accelgor"]],
		["shieldon","Shieldon","rock","steel",["bastiodon"]],
		["shiftry","Shiftry","grass","dark",[]],
		["shiinotic","Shiinotic","grass","fairy",[]],
		["shinx","Shinx","electric","",["luxio"]],
		["shroodle","Shroodle","poison","normal",["grafaiai"]],
		["shroomish","Shroomish","grass","",["breloom"]],
		["shuckle","Shuckle","bug","rock",[]],
		["shuppet","Shuppet","ghost","",["banette"]],
		["sigilyph","Sigilyph","psychic","flying",[]],
		["silcoon","Silcoon","bug","",["beautifly"]],
		["silicobra","Silicobra","ground","",["sandaconda"]],
		["silvally","Silvally","normal","",[]],
		["simipour","Simipour","water","",[]],
		["simisage","Simisage","grass","",[]],
		["simisear","Simisear","fire","",[]],
		["sinistcha","Sinistcha","grass","ghost",[]],
		["sinistea","Sinistea","ghost","",["polteageist"]],
		["sirfetchd","Sirfetch\u2019d","fighting","",[]],
		["sizzlipede","Sizzlipede","fire","bug",["centiskorch"]],
		["skarmory","Skarmory","steel","flying",[]],
		["skeledirge","Skeledirge","fire","ghost",[]],
		["skiddo","Skiddo","grass","",["gogoat"]],
		["skiploom","Skiploom","grass","flying",["jumpluff"]],
		["skitty","Skitty","normal","",["delcatty"]],
		["skorupi","Skorupi","poison","bug",["drapion"]],
		["skrelp","Skrelp","poison","water",["dragalge"]],
		["skuntank","Skuntank","poison","dark",[]],
		["skwovet","Skwovet","normal","",["greedent"]],
		["slaking","Slaking","normal","",[]],
		["slakoth","Slakoth","normal","",["vigoroth"]],
		["sliggoo","Sliggoo","dragon","",["goodra"]],
		["slither_wing","Slither Wing","bug","fighting",[]],
		["slowbro","Slowbro","water","psychic",[]],
		["slowking","Slowking","water","psychic",[]],
		["slowpoke","Slowpoke","water","psychic",["slowbro","slowking"]],
		["slugma","Slugma","fire","",["magcargo"]],
		["slurpuff","Slurpuff","fairy","",[]],
		["smeargle","Smeargle","normal","",[]],
		["smoliv","Smoliv","grass","normal",["dolliv"]],
		["smoochum","Smoochum","ice","psychic",["jynx"]],
		["sneasel","Sneasel","dark","ice",["sneasler","weavile"]],
		["sneasler","Sneasler","fighting","poison",[]],
		["snivy","Snivy","grass","",["servine"]],
		["snom","Snom","ice","bug",["frosmoth"]],
		["snorlax","Snorlax","normal","",[]],
		["snorunt","Snorunt","ice","",["froslass","glalie"]],
		["snover","Snover","grass","ice",["abomasnow"]],
		["snubbull","Snubbull","fairy","",["granbull"]],
		["sobble","Sobble","water","",["drizzile"]],
		["solgaleo","Solgaleo","psychic","steel",[]],
		["solosis","Solosis","psychic","",["duosion"]],
		["solrock","Solrock","rock","psychic",[]],
		["spearow","Spearow","normal","flying",["fearow"]],
		["spectrier","Spectrier","ghost","",[]],
		["spewpa","Spewpa","bug","",["vivillon"]],
		["spheal","Spheal","ice","water",["sealeo"]],
		["spidops","Spidops","bug","",[]],
		["spinarak","Spinarak","bug","poison",["ariados"]],
		["spinda","Spinda","normal","",[]],
		["spiritomb","Spiritomb","ghost","dark",[]],
		["spoink","Spoink","psychic","",["grumpig"]],
		["sprigatito","Sprigatito","grass","",["floragato"]],
		["spritzee","Spritzee","fairy","",["aromatisse"]],
		["squawkabilly","Squawkabilly","normal","flying",[]],
		["squirtle","Squirtle","water","",["wartortle"]],
		["stakataka","Stakataka","rock","steel",[]],
		["stantler","Stantler","normal","",["wyrdeer"]],
		["staraptor","Staraptor","normal","flying",[]],
		["staravia","Staravia","normal","flying",["staraptor"]],
		["starly","Starly","normal","flying",["staravia"]],
		["starmie","Starmie","water","psychic",[]],
		["staryu","Staryu","water","",["starmie"]],
		["steelix","Steelix","steel","ground",[]],
		["steenee","Steenee","grass","",["tsareena"]],
		["stonjourner","Stonjourner","rock","",[]],
		["stoutland","Stoutland","normal","",[]],
		["stufful","Stufful","normal","fighting",["bewear"]],
		["stunfisk","Stunfisk","ground","electric",[]],
		["stunky","Stunky","poison","dark",["skuntank"]],
		["sudowoodo","Sudowoodo","rock","",[]],
		["suicune","Suicune","water","",[]],
		["sunflora","Sunflora","grass","",[]],
		["sunkern","Sunkern","grass","",["sunflora"]],
		["surskit","Surskit","bug","water",["masquerain"]],
		["swablu","Swablu","normal","flying",["altaria"]],
		["swadloon","Swadloon","bug","grass",["leavanny"]],
		["swalot","Swalot","poison","",[]],
		["swampert","Swampert","water","ground",[]],
		["swanna","Swanna","water","flying",[]],
		["swellow","Swellow","normal","flying",[]],
		["swinub","Swinub","ice","ground",["piloswine"]],
		["swirlix","Swirlix","fairy","",["slurpuff"]],
		["swoobat","Swoobat","psychic","flying",[]],
		["sylveon","Sylveon","fairy","",[]],
		["tadbulb","Tadbulb","electric","",["bellibolt"]],
		["taillow","Taillow","normal","flying",["swellow"]],
		["talonflame","Talonflame","fire","flying",[]],
		["tandemaus","Tandemaus","normal","",["maushold"]],
		["tangela","Tangela","grass","",["tangrowth"]],
		["tangrowth","Tangrowth","grass","",[]],
		["tapu_bulu","Tapu Bulu","grass","fairy",[]],
		["tapu_fini","Tapu Fini","water","fairy",[]],
		["tapu_koko","Tapu Koko","electric","fairy",[]],
		["tapu_lele","Tapu Lele","psychic","fairy",[]],
		["tarountula","Tarountula","bug","",["spidops"]],
		["tatsugiri","Tatsugiri","dragon","water",[]],
		["tauros","Tauros","normal","",[]],
		["teddiursa","Teddiursa","normal","",["ursaring"]],
		["tentacool","Tentacool","water","poison",["tentacruel"]],
		["tentacruel","Tentacruel","water","poison",[]],
		["tepig","Tepig","fire","",["pignite"]],
		["terapagos","Terapagos","normal","",[]],
		["terrakion","Terrakion","rock","fighting",[]],
		["thievul","Thievul","dark","",[]],
		["throh","Throh","fighting","",[]],
		["thundurus","Thundurus","electric","flying",[]],
		["thwackey","Thwackey","grass","",["rillaboom"]],
		["timburr","Timburr","fighting","",["gurdurr"]],
		["ting_lu","Ting-Lu","dark","ground",[]],
		["tinkatink","Tinkatink","fairy","steel",["tinkatuff"]],
		["tinkaton","Tinkaton","fairy","steel",[]],
		["tinkatuff","Tinkatuff","fairy","steel",["tinkaton"]],
		["tirtouga","Tirtouga","water","rock",["carracosta"]],
		["toedscool","Toedscool","ground","grass",["toedscruel"]],
		["toedscruel","Toedscruel","ground","grass",[]],
		["togedemaru","Togedemaru","electric","steel",[]],
		["togekiss","Togekiss","fairy","flying",[]],
		["togepi","Togepi","fairy","",["togetic"]],
		["togetic","Togetic","fairy","flying",["togekiss"]],
		["torchic","Torchic","fire","",["combusken"]],
		["torkoal","Torkoal","fire","",[]],
		["tornadus","Tornadus","flying","",[]],
		["torracat","Torracat","fire","",["incineroar"]],
		["torterra","Torterra","grass","ground",[]],
		["totodile","Totodile","water","",["croconaw"]],
		["toucannon","Toucannon","normal","flying",[]],
		["toxapex","Toxapex","poison","water",[]],
		["toxel","Toxel","electric","poison",["toxtricity"]],
		["toxicroak","Toxicroak","poison","fighting",[]],
		["toxtricity","Toxtricity","electric","poison",[]],
		["tranquill","Tranquill","normal","flying",["unfezant"]],
		["trapinch","Trapinch","ground","",["vibrava"]],
		["treecko","Treecko","grass","",["grovyle"]],
		["trevenant","Trevenant","ghost","grass",[]],
		["tropius","Tropius","grass","flying",[]],
		["trubbish","Trubbish","poison","",["garbodor"]],
		["trumbeak","Trumbeak","normal","flying",["toucannon"]],
		["tsareena","Tsareena","grass","",[]],
		["turtonator","Turtonator","fire","dragon",[]],
		["turtwig","Turtwig","grass","",["grotle"]],
		["tympole","Tympole","water","",["palpitoad"]],
		["tynamo","Tynamo","electric","",["eelektrik"]],
		["type_null","Type: Null","normal","",["silvally"]],
		["typhlosion","Typhlosion","fire","",[]],
		["tyranitar","Tyranitar","rock","dark",[]],
		["tyrantrum","Tyrantrum","rock","dragon",[]],
		["tyrogue","Tyrogue","fighting","",["hitmonchan","hitmonlee","hitmontop"]],
		["tyrunt","Tyrunt","rock","dragon",["tyrantrum"]],
		["umbreon","Umbreon","dark","",[]],
		["unfezant","Unfezant","normal","flying",[]],
		["unown","Unown","psychic","",[]],
		["ursaluna","Ursaluna","ground","normal",[]],
		["ursaring","Ursaring","normal","",["ursaluna"]],
		["urshifu","Urshifu","fighting","dark",[]],
		["uxie","Uxie","psychic","",[]],
		["vanillish","Vanillish","ice","",["vanilluxe"]],
		["vanillite","Vanillite","ice","",["vanillish"]],
		["vanilluxe","Vanilluxe","ice","",[]],
		["vaporeon","Vaporeon","water","",[]],
		["varoom","Varoom","steel","poison",["revavroom"]],
		["veluza","Veluza","water","psychic",[]],
		["venipede","Venipede","bug","poison",["whirlipede"]],
		["venomoth","Venomoth","bug","poison",[]],
		["venonat","Venonat","bug","poison",["venomoth"]],
		["venusaur","Venusaur","grass","poison",[]],
		["vespiquen","Vespiquen","bug","flying",[]],
		["vibrava","Vibrava","ground","dragon",["flygon"]],
		["victini","Victini","psychic","fire",[]],
		["victreebel","Victreebel","grass","poison",[]],
		["vigoroth","Vigoroth","normal","",["slaking"]],
		["vikavolt","Vikavolt","bug","electric",[]],
		["vileplume","Vileplume","grass","poison",[]],
		["virizion","Virizion","grass","fighting",[]],
		["vivillon","Vivillon","bug","flying",[]],
		["volbeat","Volbeat","bug","",[]],
		["volcanion","Volcanion","fire","water",[]],
		["volcarona","Volcarona","bug","fire",[]],
		["voltorb","Voltorb","electric","",["electrode"]],
		["vullaby","Vullaby","dark","flying",["mandibuzz"]],
		["vulpix","Vulpix","fire","",["ninetales"]],
		["wailmer","Wailmer","water","",["wailord"]],
		["wailord","Wailord","water","",[]],
		["walking_wake","Walking Wake","water","dragon",[]],
		["walrein","Walrein","ice","water",[]],
		["wartortle","Wartortle","water","",["blastoise"]],
		["watchog","Watchog","normal","",[]],
		["wattrel","Wattrel","electric","flying",["kilowattrel"]],
		["weavile","Weavile","dark","ice",[]],
		["weedle","Weedle","bug","poison",["kakuna"]],
		["weepinbell","Weepinbell","grass","poison",["victreebel"]],
		["weezing","Weezing","poison","",[]],
		["whimsicott","Whimsicott","grass","fairy",[]],
		["whirlipede","Whirlipede","bug","poison",["scolipede"]],
		["whiscash","Whiscash","water","ground",[]],
		["whismur","Whismur","normal","",["loudred"]],
		["wigglytuff","Wigglytuff","normal","fairy",[]],
		["wiglett","Wiglett","water","",["wugtrio"]],
		["wimpod","Wimpod","bug","water",["golisopod"]],
		["wingull","Wingull","water","flying",["pelipper"]],
		["wishiwashi","Wishiwashi","water","",[]],
		["wo_chien","Wo-Chien","dark","grass",[]],
		["wobbuffet","Wobbuffet","psychic","",[]],
		["woobat","Woobat","psychic","flying",["swoobat"]],
		["wooloo","Wooloo","normal","",["dubwool"]],
		["wooper","Wooper","water","ground",["clodsire","quagsire"]],
		["wormadam","Wormadam","bug","grass",[]],
		["wugtrio","Wugtrio","water","",[]],
		["wurmple","Wurmple","bug","",["cascoon","silcoon"]],
		["wynaut","Wynaut","psychic","",["wobbuffet"]],
		["wyrdeer","Wyrdeer","normal","psychic",[]],
		["xatu","Xatu","psychic","flying",[]],
		["xerneas","Xerneas","fairy","",[]],
		["xurkitree","Xurkitree","electric","",[]],
		["yamask","Yamask","ghost","",["cofagrigus","runerigus"]],
		["yamper","Yamper","electric","",["boltund"]],
		["yanma","Yanma","bug","flying",["yanmega"]],
		["yanmega","Yanmega","bug","flying",[]],
		["yungoos","Yungoos","normal","",["gumshoos"]],
		["yveltal","Yveltal","dark","flying",[]],
		["zacian","Zacian","fairy","",[]],
		["zamazenta","Zamazenta","fighting","",[]],
		["zangoose","Zangoose","normal","",[]],
		["zapdos","Zapdos","electric","flying",[]],
		["zarude","Zarude","dark","grass",[]],
		["zebstrika","Zebstrika","electric","",[]],
		["zekrom","Zekrom","dragon","electric",[]],
		["zeraora","Zeraora","electric","",[]],
		["zigzagoon","Zigzagoon","normal","",["linoone"]],
		["zoroark","Zoroark","dark","",[]],
		["zorua","Zorua","dark","",["zoroark"]],
		["zubat","Zubat","poison","flying",["golbat"]],
		["zweilous","Zweilous","dark","dragon",["hydreigon"]],
		["zygarde","Zygarde","dragon","ground",[]],
	]),
	types:table(["","name","colour","weak_to","resists","immune_to","favours","abilities","move"],[
		["","","",[],[],[],[],[],""],
		["normal","Normal","#9a9a72",["fighting"],[],["ghost"],["strength","dexterity"],["blank_canvas"],"quick_attack"],
		["fire","Fire","#e8682c",["water","ground","rock"],["fire","grass","ice","bug","steel","fairy"],[],["intelligence","dexterity"],["summer_blood","hot_lungs"],"ember"],
		["water","Water","#4a7fe0",["electric","grass"],["fire","water","ice","steel"],[],["constitution","wisdom"],["swim","aqualocation"],"bubbles"],
		["electric","Electric","#f2c623",["ground"],["electric","flying","steel"],[],["intelligence","dexterity"],["electrosense"],"spark"],
		["grass","Grass","#5cab3c",["fire","ice","poison","flying","bug"],["water","electric","grass","ground"],[],["intelligence","wisdom"],["photosynthesis","breathable"],"vine_whip"],
		["ice","Ice","#7fd0d4",["fire","fighting","rock","steel"],["ice"],[],["intelligence","constitution"],["ice_shield","winter_blood"],"snowblast"],
		["fighting","Fighting","#b8322a",["flying","psychic","fairy"],["bug","rock","dark"],[],["strength","constitution"],["strength","adaptable_body"],"power_tackle"],
		["poison","Poison","#96409a",["ground","psychic"],["grass","fighting","poison","bug","fairy"],[],["intelligence","constitution"],["antidote","purple_blood"],"poison_sting"],
		["ground","Ground","#d2ae55",["water","grass","ice"],["poison","rock"],["electric"],["strength","constitution"],["geolocation","diggers"],"mud_punch"],
		["flying","Flying","#9c8ce8",["electric","ice","rock"],["grass","fighting","bug"],["ground"],["strength","dexterity"],["fly","eagle_eyes"],"air_blast"],
		["psychic","Psychic","#ee5586",["bug","ghost","dark"],["fighting","psychic"],[],["intelligence","wisdom"],["telepathy","telekinesis"],"psyblast"],
		["bug","Bug","#9aab20",["fire","flying","rock"],["grass","fighting","ground"],[],["wisdom","dexterity"],["swarm_tactics","normal_courage"],"commanding_order"],
		["rock","Rock","#a8923a",["water","grass","fighting","ground","steel"],["normal","fire","poison","flying"],[],["strength","constitution"],["rocky_lungs","rock_camo"],"rock_toss"],
		["ghost","Ghost","#665292",["ghost","dark"],["poison","bug"],["normal","fighting"],["intelligence","dexterity"],["intimidate","immaterial"],"spook"],
		["dragon","Dragon","#5f3fe0",["ice","dragon","fairy"],["fire","water","electric","grass"],[],["strength","intelligence"],["intimidate","lesser_courage"],"dragon_pride"],
		["dark","Dark","#5f4c40",["fighting","bug","fairy"],["ghost","dark"],["psychic"],["strength","dexterity"],["dark_sense","lesser_courage"],"low_blow"],
		["steel","Steel","#a2a6bc",["fire","fighting","ground"],["normal","grass","ice","flying","psychic","bug","rock","dragon","steel","fairy"],["poison"],["constitution","wisdom"],["heavy_step","steel_skin"],"harden"],
		["fairy","Fairy","#e892b8",["poison","steel"],["fighting","bug","dark"],["dragon"],["intelligence","wisdom"],["charm","fae_dust"],"fae_blast"],
	]),
	special_actions:table(["","effect"],[
		["",""],
		["ability_use","Use an ability that is not passive."],
		["dash","Run in a straight line at 2 times your speed."],
		["throw","Hurl something that you hold, up to 4 squares."],
		["wield","Ready an item, usually a weapon."],
		["wait","Name a trigger, and take your action when it happens, even in another's turn."],
		["dodge","The part of your AC above 4 counts twice against the next attack."],
		["focus","Your accuracy counts twice during your next turn."],
	]),
	stats:table(["","name"],[["",""],["strength","Strength"],["intelligence","Intelligence"],["constitution","Constitution"],["wisdom","Wisdom"],["dexterity","Dexterity"]]),
	ability_uses:table(["","name"],[["",""],["passive","Passive"],["active","Active"],["both","Passive and active"]]),
	ability_book:table(["","name","use","top_level","effect","slots","throw_percent","guts_percent","knockback","collision_share","throw_range_factor","training_factor","sunlit_hunger","swim_speed","fly_speed","threshold_percent","pp_cost","ignores_pressure"],[
		["","","passive",1,"",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["inventory_manager","Inventory Manager","passive",10,"Your backpack holds 1 more slot for each level.",1,0,0,0,0,1,1,1,0,0,0,0,false],
		["throw_master","Throw Master","passive",4,"Items that you throw deal 25% more damage for each level.",0,25,0,0,0,1,1,1,0,0,0,0,false],
		["heavy_punches","Heavy Punches","passive",3,"Your moves push a smaller target 1 square for each level. If it strikes a wall or another Pok\u00e9mon, both take 1 \u00d7 your Strength.",0,0,0,1,1,1,1,1,0,0,0,0,false],
		["guts","Guts","passive",3,"While you have any condition, you deal 50% more damage for each level.",0,0,50,0,0,1,1,1,0,0,0,0,false],
		["adaptable_body","Adaptable Body","passive",1,"Stats that you gain by training are multiplied by 1.5.",0,0,0,0,0,1,divide(3,2),1,0,0,0,0,false],
		["antidote","Antidote","active",1,"A gland in your mouth quickly brews the cure for any move that you know. Patients may object.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["aqualocation","Aqualocation","active",1,"You feel anything that moves in a body of water, even very far off.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["blank_canvas","Blank Canvas","passive",1,"You learn moves and abilities faster and better than other Pok\u00e9mon.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["breathable","Breathable","passive",1,"Your leaves store enough air to last you for days.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["charm","Charm (Lesser)","passive",1,"Everyone finds you adorable on sight, which smooths any conversation.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["lesser_courage","Courage (Lesser)","passive",1,"Pressure does not touch you, nor do low-tier mental effects such as Intimidate.",0,0,0,0,0,1,1,1,0,0,0,0,true],
		["normal_courage","Courage (Normal)","passive",1,"Pressure does not touch you, nor do mental effects of low or middle tier.",0,0,0,0,0,1,1,1,0,0,0,0,true],
		["dark_sense","Dark Sense","active",1,"You feel shadows and how they join. It takes more practice than other senses.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["diggers","Diggers","active",1,"A few minutes' digging gives you a small or middling hole.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["eagle_eyes","Eagle Eyes","passive",1,"Your sight is exceptionally sharp.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["electrosense","Electrosense","active",1,"Static in the air shows you Electric types, heavy machinery, where lightning will fall, and the coming weather.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["fae_dust","Fae Dust","active",1,"You grind a seed or fruit to dust, which affects everyone in an area of 2 \u00d7 2 squares. Blast Seeds cannot be ground.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["fly","Fly","passive",1,"You fly at a base speed of 6 squares a round.",0,0,0,0,0,1,1,1,0,6,0,0,false],
		["geolocation","Geolocation","active",1,"Footsteps on the ground tell you the walker's direction, weight, size of paw and more.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["heavy_step","Heavy Step","passive",1,"Nothing knocks you back.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["hot_lungs","Hot Lungs","passive",1,"You breathe freely in smoke and thin air.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["ice_shield","Ice Shield","passive",1,"The first damage that you would take in each battle is stopped, unless it is Psychic.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["immaterial","Immaterial","both",1,"Physical moves pass through you, and you cannot touch, carry or use anything. Special moves still hit. Turning tangible takes an action and 1 PP.",0,0,0,0,0,1,1,1,0,0,0,1,false],
		["intimidate","Intimidate (Lesser)","active",1,"You make a show of force to cow your enemies.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["photosynthesis","Photosynthesis","passive",1,"In sunlight, the Belly that you lose is multiplied by 0.5.",0,0,0,0,0,1,1,divide(1,2),0,0,0,0,false],
		["purple_blood","Purple Blood","passive",1,"Poison and other toxins cannot affect you, and you can eat nearly anything, Oren Berries too.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["rock_camo","Rock Camo","passive",1,"You can pass for a stone, and hide among rocks and ore.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["rocky_lungs","Rocky Lungs","passive",1,"You have no need to breathe.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["steel_skin","Steel Skin","passive",1,"You ignore each hit of a multi-hit move that would deal less than 10% of your maximum HP.",0,0,0,0,0,1,1,1,0,0,10,0,false],
		["strength","Strength","passive",1,"Your backpack holds 2 more slots, and you throw 2 times as far.",2,0,0,0,0,2,1,1,0,0,0,0,false],
		["summer_blood","Summer Blood","passive",1,"Hot places do you no harm.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["swarm_tactics","Swarm Tactics","both",1,"Scent lets you talk with other Bug types as if by telepathy. As an action you can paint one word that only they can read.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["swim","Swim","passive",1,"You breathe water, and swim at a base speed of 6 squares a round.",0,0,0,0,0,1,1,1,6,0,0,0,false],
		["telekinesis","Telekinesis","active",1,"You move small things by thought.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["telepathy","Telepathy","active",1,"You sense and send feelings over a short distance. With practice you can send whole thoughts, and far.",0,0,0,0,0,1,1,1,0,0,0,0,false],
		["winter_blood","Winter Blood","passive",1,"Cold places do you no harm.",0,0,0,0,0,1,1,1,0,0,0,0,false],
	]),
	item_kinds:table(["","name","up_to","wearable","colour"],[
		["","",0,false,""],
		["berry","Berry",22,false,"#4a7fe0"],
		["seed","Seed",38,false,"#d2ae55"],
		["food","Food",56,false,"#b8322a"],
		["orb","Orb",68,false,"#7fd0d4"],
		["throwable","Throwable",82,false,"#a8923a"],
		["synthetic","Synthetic",88,false,"#96409a"],
		["utility","Utility",92,false,"#9a9a72"],
		["scarf","Scarf",94,true,"#e892b8"],
		["band","Band",96,true,"#e8682c"],
		["accessory","Accessory",98,true,"#9c8ce8"],
		["weapon","Weapon",99,true,"#a2a6bc"],
		["armour","Armour",100,true,"#5f4c40"],
		["other","Other",0,false,""],
	]),
	wear_and_tear:table([""],[[""],["breaks"],["durable"],["reusable"],["returning"]]),
	orb_variations:table(["","name","effect"],[
		["","",""],
		["wide","Wide","It reaches everyone on the floor, your team too."],
		["roomy","Roomy","It reaches everyone in the room, your team too."],
		["team","Team","It reaches your whole team."],
		["enemies","Enemies","It reaches every enemy in the room."],
	]),
	backpacks:table(["","slots"],[["",0],["normal",4],["large",6],["big",10],["snorlax",20],["no_backpack",0]]),
	pouches:table(["","holds","slots"],[["","",0],["berry_pouch","berry",5],["seed_pouch","seed",6],["orb_case","orb",3],["lunch_box","food",3],["quiver","throwable",10]]),
	catalogue:table(["","name","kind","effect","belly","hp","pp","harm","cures","inflicts","weather","raises","percent","turns","dice","strength_share","type","accuracy","arc","wear","move","defense","special_defense","resists","ac","aim","speed","hunger","weatherproof"],[
		["","","","",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["oran_berry","Oran Berry","berry","Restores 20 HP.",1,20,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sitrus_berry","Sitrus Berry","berry","Restores 50 HP.",1,50,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["leppa_berry","Leppa Berry","berry","Restores 3 PP.",1,0,3,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rawst_berry","Rawst Berry","berry","Ends Burn.",1,0,0,0,["burn"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["aspear_berry","Aspear Berry","berry","Ends Freeze.",1,0,0,0,["freeze"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["cheri_berry","Cheri Berry","berry","Ends Paralysis.",1,0,0,0,["paralysis"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["pecha_berry","Pecha Berry","berry","Ends Poison.",1,0,0,0,["poison"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["chesto_berry","Chesto Berry","berry","Fed to a sleeper, it ends Sleep.",1,0,0,0,["sleep"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["persim_berry","Persim Berry","berry","Ends Fear, Rage, Blur.",1,0,0,0,["fear","rage","blur"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["oren_berry","Oren Berry","berry","It looks just like an Oran Berry, and deals 10 pure damage.",1,0,0,10,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blast_seed","Blast Seed","seed","Thrown, it bursts for 25 Fire damage.",0,0,0,0,[],"","","",0,4,"25",0,"fire",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["heal_seed","Heal Seed","seed","Ends every condition.",0,0,0,0,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["reviver_seed","Reviver Seed","seed","Gets a knocked-out Pok\u00e9mon up again with 30 HP.",0,30,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["violent_seed","Violent Seed","seed","Raises Str and Int by 50% for 4 turns.",0,0,0,0,[],"","","offence",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["quick_seed","Quick Seed","seed","Raises Dexterity by 50% for 4 turns.",0,0,0,0,[],"","","dexterity",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["iron_seed","Iron Seed","seed","Raises Con and Wis by 50% for 4 turns.",0,0,0,0,[],"","","guard",50,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sleep_seed","Sleep Seed","seed","Whoever eats it or is hit by it suffers Sleep.",0,0,0,0,[],"sleep","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["stun_seed","Stun Seed","seed","Whoever eats it or is hit by it is Petrified.",0,0,0,0,[],"petrified","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blinker_seed","Blinker Seed","seed","Whoever eats it or is hit by it suffers Blur.",0,0,0,0,[],"blur","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["warp_seed","Warp Seed","seed","Whoever eats it or is hit by it lands somewhere else on the floor.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["plain_seed","Plain Seed","seed","Restores 0.5 Belly.",divide(1,2),0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["escape_orb","Escape Orb","orb","You leave the dungeon with all that you carry.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["luminous_orb","Luminous Orb","orb","You learn the floor's layout and where its stairs are.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["radar_orb","Radar Orb","orb","You sense every Pok\u00e9mon on the floor for 4 rounds.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["petrify_orb","Petrify Orb","orb","One enemy that you can see is Petrified.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["slumber_orb","Slumber Orb","orb","One enemy that you can see falls asleep.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["switcher_orb","Switcher Orb","orb","You change places with a Pok\u00e9mon that you can see.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["power_orb","Power Orb","orb","Raises All stats by 25% for 4 turns.",0,0,0,0,[],"","","everything",25,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["sunny_orb","Sunny Orb","orb","The floor's weather becomes Sunny.",0,0,0,0,[],"","sunny","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rainy_orb","Rainy Orb","orb","The floor's weather becomes Rain.",0,0,0,0,[],"","rain","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["blank_orb","Blank Orb","orb","It does nothing until a power is stored in it.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["tiny_apple","Tiny Apple","food","Restores 2 Belly.",2,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["apple","Apple","food","Restores 4 Belly.",4,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["big_apple","Big Apple","food","Restores 8 Belly.",8,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["perfect_apple","Perfect Apple","food","Restores 12 Belly and 20 HP.",12,20,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["gummi","Gummi","food","Restores 2 Belly and 1 PP.",2,0,1,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["trail_bread","Trail Bread","food","Restores 6 Belly, and keeps for months.",6,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["grimy_food","Grimy Food","food","Restores 3 Belly, but deals 3 pure damage now and as Poison.",3,0,0,3,[],"poison","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["potion","Potion","synthetic","Restores 40 HP.",0,40,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["elixir","Elixir","synthetic","Restores 6 PP.",0,0,6,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["max_elixir","Max Elixir","synthetic","Restores 20 PP.",0,0,20,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["bandage","Bandage","synthetic","Restores 5 HP and ends Bleed.",0,5,0,0,["bleed"],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["protein","Protein","synthetic","Raises Strength by 100% for 4 turns.",0,0,0,0,[],"","","strength",100,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["calcium","Calcium","synthetic","Raises Intelligence by 100% for 4 turns.",0,0,0,0,[],"","","intelligence",100,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["pebble","Pebble","throwable","",0,0,0,0,[],"","","",0,4,"1d4",divide(1,2),"normal",-2,true,"durable","",0,0,"",0,0,0,1,false],
		["georock","Georock","throwable","",0,0,0,0,[],"","","",0,4,"2d4",1,"rock",-2,true,"durable","",0,0,"",0,0,0,1,false],
		["bombrock","Bombrock","throwable","",0,0,0,0,[],"","","",0,4,"4d4",1,"fire",-2,true,"breaks","",0,0,"",0,0,0,1,false],
		["steel_orbe","Steel Orbe","throwable","",0,0,0,0,[],"","","",0,4,"6d4",divide(3,2),"steel",-1,true,"reusable","",0,0,"",0,0,0,1,false],
		["stick","Stick","throwable","",0,0,0,0,[],"","","",0,4,"1d6",divide(1,2),"normal",1,false,"breaks","",0,0,"",0,0,0,1,false],
		["iron_thorn","Iron Thorn","throwable","",0,0,0,0,[],"","","",0,4,"2d6",1,"steel",2,false,"breaks","",0,0,"",0,0,0,1,false],
		["icicle","Icicle","throwable","",0,0,0,0,[],"","","",0,4,"3d6",1,"ice",2,false,"breaks","",0,0,"",0,0,0,1,false],
		["boomerang","Boomerang","throwable","",0,0,0,0,[],"","","",0,4,"2d12",1,"normal",1,false,"returning","",0,0,"",0,0,0,1,false],
		["feral_shard","Feral Shard","other","Lets a civilised Pok\u00e9mon evolve.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["defence_scarf","Defence Scarf","scarf","Adds 4 defence.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",4,0,"",0,0,0,1,false],
		["zinc_scarf","Zinc Scarf","scarf","Adds 4 special defence.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,4,"",0,0,0,1,false],
		["dodge_scarf","Dodge Scarf","scarf","Adds 1 AC.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",1,0,0,1,false],
		["ember_scarf","Ember Scarf","scarf","You resist Fire.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"fire",0,0,0,1,false],
		["tide_scarf","Tide Scarf","scarf","You resist Water.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"water",0,0,0,1,false],
		["power_band","Power Band","band","Raises Strength by 20%.",0,0,0,0,[],"","","strength",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["special_band","Special Band","band","Raises Intelligence by 20%.",0,0,0,0,[],"","","intelligence",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["stamina_band","Stamina Band","band","The Belly that you lose is multiplied by 0.5.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,divide(1,2),false],
		["weather_band","Weather Band","band","Weather deals you no damage.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,true],
		["munch_belt","Munch Belt","band","Raises Str and Int by 25%, but the Belly that you lose is multiplied by 2.",0,0,0,0,[],"","","offence",25,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,2,false],
		["scope_lens","Scope Lens","accessory","Adds 1 accuracy.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,1,0,1,false],
		["swift_anklet","Swift Anklet","accessory","Adds 1 square to your speed.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,1,1,false],
		["twist_ribbon","Twist Ribbon","accessory","Raises Wisdom by 20%.",0,0,0,0,[],"","","wisdom",20,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["goggle_specs","Goggle Specs","accessory","You see traps and invisible things.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rescue_badge","Rescue Badge","accessory","It proves that you belong to a team, and sends a rescued Pok\u00e9mon home.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["rope","Rope","utility","Long enough for one cliff, and strong enough for one Snorlax.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["lantern","Lantern","utility","Lights a room.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["wonder_map","Wonder Map","utility","It draws in each place that you visit.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["camp_kit","Camp Kit","utility","Bedding and a cooking pot: enough for a long rest anywhere dry.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["seed_guide","Seed Guide","utility","With an hour's study, it tells you what a seed is.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",0,0,"",0,0,0,1,false],
		["steel_sword","Steel Sword","weapon","Gives you the move Steel Sword.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","steel_sword",0,0,"",0,0,0,1,false],
		["oak_staff","Oak Staff","weapon","Gives you the move Oak Staff.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","oak_staff",0,0,"",0,0,0,1,false],
		["rock_chestplate","Rock Chestplate","armour","Adds 20 defence and 5 special defence. You resist Normal.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",20,5,"normal",0,0,0,1,false],
		["silk_cloak","Silk Cloak","armour","Adds 3 defence and 10 special defence.",0,0,0,0,[],"","","",0,4,"",0,"",0,false,"breaks","",3,10,"",0,0,0,1,false],
	]),
	conditions:table(["","name","turns","colour","effect"],[
		["","",0,"",""],
		["burn","Burn",4,"#e8682c","Each turn you take the damage that its source gave. Your physical damage is multiplied by 0.5."],
		["freeze","Freeze",0,"#7fd0d4","You cannot move or act. Each turn roll a d6, and thaw on a 6. Others may break the ice, which has HP of its own."],
		["paralysis","Paralysis",4,"#f2c623","Your Dexterity is multiplied by 0.5. Each turn roll a d4, and lose the turn on a 1."],
		["stun","Stun",1,"#d2ae55","You lose your next turn."],
		["petrified","Petrified",0,"#8a8a8a","You cannot move or act until something damages you."],
		["poison","Poison",4,"#96409a","Each turn you take the damage that its source gave."],
		["bleed","Bleed",4,"#b8322a","Physical damage to you is multiplied by 2."],
		["fear","Fear",4,"#665292","You have disadvantage against whoever frightened you."],
		["rage","Rage",4,"#d63b3b","You must attack whoever is nearest, friend or foe."],
		["blur","Blur",4,"#9c8ce8","You cannot use special moves."],
		["sleep","Sleep",0,"#4a7fe0","You lose every turn until something damages you."],
		["flinch","Flinch",1,"#5f4c40","You cannot use moves."],
	]),
	categories:table(["","name"],[["",""],["physical","Physical"],["special","Special"]]),
	tiers:table([""],[[""],["lesser"],["minor"],["normal"],["major"],["greater"],["unique"]]),
	stat_groups:table(["","name","stats"],[
		["","",[]],
		["strength","Strength",["strength"]],
		["intelligence","Intelligence",["intelligence"]],
		["constitution","Constitution",["constitution"]],
		["wisdom","Wisdom",["wisdom"]],
		["dexterity","Dexterity",["dexterity"]],
		["offence","Str and Int",["strength","intelligence"]],
		["guard","Con and Wis",["constitution","wisdom"]],
		["everything","All stats",["strength","intelligence","constitution","wisdom","dexterity"]],
	]),
	move_book:table(["","name","type","tier","category","pp_cost","rolls_to_hit","accuracy","range","dice","strength_share","intelligence_share","earns_stab","dealt","side","side_dice","side_factor","raises","percent","turns","mark","effect"],[
		["","","","lesser","physical",1,true,0,"Melee","",0,0,true,"","","",0,"",25,4,0,""],
		["melee","Melee","normal","lesser","physical",0,true,0,"Melee","1d6",divide(1,2),0,true,"","","",0,"",25,4,0,"A plain blow with claw, tail, head or whatever else you have."],
		["air_blast","Air Blast","flying","lesser","special",1,false,0,"4 squares","1d12",0,divide(1,2),true,"to both in a collision","","",0,"",25,4,0,"A gust strikes one square and pushes everyone beside it 1 square. Only those driven into a wall or each other are hurt."],
		["bubbles","Bubbles","water","lesser","special",1,true,-2,"4 squares","2d4",0,divide(1,2),true,"","","",0,"",25,4,0,"A hard jet of bubbles."],
		["commanding_order","Commanding Order","bug","lesser","special",1,true,-1,"3 squares","",0,0,true,"","","",0,"",25,4,4,"You mark the target with scent. Attacks on it gain +4 accuracy."],
		["dragon_pride","Dragon Pride","dragon","lesser","special",1,false,0,"Self","",0,0,true,"","","",0,"offence",25,4,0,"Your Strength and Intelligence rise by 25% for 4 turns."],
		["ember","Ember","fire","lesser","special",1,true,-1,"Melee","2d6",0,divide(1,2),true,"","","",0,"",25,4,0,"A short burst of flame at a foe in front of you."],
		["fae_blast","Fae Blast","fairy","lesser","special",2,false,0,"4 squares, 2 \u00d7 2 area","1d6",0,divide(1,4),true,"to all in the area","","",0,"",25,4,0,"Fairy light bursts over a small area."],
		["harden","Harden","steel","lesser","special",1,false,0,"Self","",0,0,true,"","","",0,"constitution",25,4,0,"Your Constitution rises by 25% for 4 turns."],
		["low_blow","Low Blow","dark","lesser","physical",1,true,-1,"Melee","2d4",divide(1,2),0,true,"","if the target has less Wisdom","",2,"",25,4,0,"You point at the sky and strike. A target with less Wisdom than you falls for it, and takes 2 times the damage."],
		["mud_punch","Mud Punch","ground","lesser","physical",1,true,-1,"Melee","1d12",divide(1,2),0,true,"","","",0,"",25,4,0,"A fistful of mud, delivered with the fist."],
		["poison_sting","Poison Sting","poison","lesser","special",1,true,-1,"Melee","1d4",0,divide(1,4),true,"each turn as Poison","","",0,"",25,4,0,"The target is poisoned, and takes this damage each turn instead of now."],
		["power_tackle","Power Tackle","fighting","lesser","physical",1,true,-1,"Melee","2d6",divide(1,2),0,true,"","more to both in a collision","2d6",0,"",25,4,0,"A charge that pushes the target 1 square. If it strikes a wall or another Pok\u00e9mon, both take 2d6."],
		["psyblast","Psyblast","psychic","lesser","special",1,true,0,"Sight","1d6",0,divide(1,2),true,"","","",0,"",25,4,0,"A blow to the mind that leaves a splitting headache."],
		["quick_attack","Quick Attack","normal","lesser","physical",1,true,-1,"2 squares","1d8",divide(1,4),divide(1,4),true,"","","",0,"",25,4,0,"You dart up to the target and strike in one motion."],
		["rock_toss","Rock Toss","rock","lesser","physical",1,true,-1,"4 squares","1d10",divide(1,2),0,true,"","","",0,"",25,4,0,"You hurl whatever stone is nearest."],
		["snowblast","Snowblast","ice","lesser","special",1,true,-1,"Line of 3 squares","1d4",0,divide(1,2),true,"to all in the line","","",0,"",25,4,0,"A freezing sneeze of powder straight ahead."],
		["spark","Spark","electric","lesser","special",1,true,-1,"Melee","1d6",0,divide(1,2),true,"","to a foe beside the target","",divide(1,2),"",25,4,0,"A jolt that leaps on to an enemy beside the target, for 0.5 times the damage."],
		["spook","Spook","ghost","lesser","special",1,true,-1,"Sight","",0,0,true,"","","",0,"",25,4,0,"A fright that leaves the target intimidated."],
		["vine_whip","Vine Whip","grass","lesser","special",1,true,0,"2 squares","1d12",0,divide(1,2),true,"","","",0,"",25,4,0,"A lash with a vine."],
		["steel_sword","Steel Sword","steel","normal","physical",0,true,0,"Melee","25",0,0,false,"","","",0,"",25,4,0,"A cut with a steel blade."],
		["oak_staff","Oak Staff","grass","minor","physical",0,true,1,"2 squares","12",0,0,false,"","","",0,"",25,4,0,"A long jab with a staff."],
	]),
	weathers:table(["","name","up_to","colour","sunlit","accuracy","damage","spares","spared_by","effect"],[
		["","",0,"",false,0,0,[],"",""],
		["clear","Clear",8,"#7fd0d4",false,0,0,[],"","Nothing out of the ordinary."],
		["sunny","Sunny",11,"#f2c623",true,0,0,[],"","Sunlight reaches everywhere, even underground."],
		["rain","Rain",14,"#4a7fe0",false,-1,0,[],"","Open fires go out. Hit rolls take -1."],
		["fog","Fog",16,"#a2a6bc",false,-3,0,[],"","Shapes blur a few steps away. Hit rolls take -3."],
		["sandstorm","Sandstorm",17,"#d2ae55",false,0,5,["rock","ground","steel"],"","Each tick deals 5 pure damage to all but Rock, Ground, Steel types."],
		["hail","Hail",18,"#7fd0d4",false,0,5,[],"winter_blood","Each tick deals 5 pure damage to anyone without Winter Blood."],
		["heatwave","Heatwave",19,"#e8682c",true,0,5,[],"summer_blood","Sunlight blazes. Each tick deals 5 pure damage to anyone without Summer Blood."],
		["distortion","Distortion",20,"#665292",false,-2,3,["ghost","psychic"],"","Space ripples. Hit rolls take -2, and each tick deals 3 pure damage to all but Ghost, Psychic types."],
	]),
	"the options of category":table(["","name"],[["",""],["physical","Physical"],["special","Special"],["pure","Pure"]]),
};
const FUNCTIONS={
	type_called:(c,$spelt)=>nth(TABLES.types.ids.filter(($kind)=>same(TABLES.types.cell($kind,"name"),$spelt)),1,""),
	old_share:(c,$wanted,$stat,$power,$stat2,$power2)=>add(same($stat,$wanted)?$power:0,same($stat2,$wanted)?$power2:0),
	old_move_words:(c,$words,$chance,$on_dexterity,$sort)=>FUNCTIONS.with_leftovers(c,$words,[truth($chance)?("accuracy "+$chance+"%"):"",truth($on_dexterity)?("damage "+digits($on_dexterity)+" \u00d7 Dex"):"",(truth($sort)&&(!truth(FUNCTIONS.type_called(c,$sort))))?("type "+$sort):""].filter(Boolean).join(", ")),
	with_leftovers:(c,$words,$leftovers)=>[$words,truth($leftovers)?("(From 1.0: "+$leftovers+".)"):""].filter(Boolean).join(" "),
	has:(c,$wanted)=>among($wanted,c.get("known_abilities")),
	ability_level:(c,$wanted)=>lowest([TABLES.ability_book.cell($wanted,"top_level"),highest(c.items("abilities").filter(($each)=>same(fieldOf($each,"ability",""),$wanted)).map(($each)=>fieldOf($each,"rank",0)))]),
	travel_speed:(c,$base)=>(compare($base,0)>0)?subtract(add($base,c.get("speed")),4):0,
	matchup:(c,$attack,$defender)=>among($attack,TABLES.types.cell($defender,"weak_to"))?2:((among($attack,TABLES.types.cell($defender,"immune_to"))&&c.get("true_immunities"))?0:(among($attack,TABLES.types.cell($defender,"resists").concat(TABLES.types.cell($defender,"immune_to")))?divide(1,2):1)),
	type_factor:(c,$attack)=>product(c.get("own_types").map(($own)=>FUNCTIONS.matchup(c,$attack,$own))),
	damage_factor:(c,$attack)=>multiply(FUNCTIONS.type_factor(c,$attack),(among($attack,c.get("gear_resists"))&&(compare(FUNCTIONS.type_factor(c,$attack),1)>=0))?divide(1,2):1),
	matchup_badge:(c,$attack,$weak)=>($weak?(compare(FUNCTIONS.damage_factor(c,$attack),1)>0):(compare(FUNCTIONS.damage_factor(c,$attack),1)<0))?(TABLES.types.cell($attack,"name")+" \u00d7"+digits(FUNCTIONS.damage_factor(c,$attack))):"",
	with_focus:(c,$bonus)=>add($bonus,c.get("focused")?highest([0,$bonus]):0),
	times:(c,$factor,$why)=>same($factor,1)?"":(" \u00d7 "+digits($factor)+" "+$why),
	damage_working:(c,$rolled,$from_stats,$multipliers)=>same($from_stats,0)?(digits($rolled)+$multipliers):(truth($multipliers)?("("+digits($rolled)+" + "+digits($from_stats)+")"+$multipliers):(digits($rolled)+" + "+digits($from_stats))),
	type_growth:(c,$stat)=>add(1,multiply(1,[otherwise(c.get("type1"),()=>c.get("type2")),otherwise(c.get("type2"),()=>c.get("type1"))].filter(($kind)=>among($stat,TABLES.types.cell($kind,"favours"))).length)),
	base_stat:(c,$stat)=>fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),0),
	stat_factor:(c,$stat)=>multiply(multiply(product(c.items("buffs").filter(($buff)=>fieldOf($buff,"counts",false)&&among($stat,TABLES.stat_groups.cell(fieldOf($buff,"raises",""),"stats"))).map(($buff)=>highest([0,add(1,divide(fieldOf($buff,"percent",0),100))]))),product(c.get("worn_gear").filter(($gear)=>among($stat,TABLES.stat_groups.cell(TABLES.catalogue.cell($gear,"raises"),"stats"))).map(($gear)=>add(1,divide(TABLES.catalogue.cell($gear,"percent"),100))))),c.get("starving")?divide(1,2):1),
};
const RULES={
	build:"f37614069450",
	name:"PMD Instinct",
	version:"1.1",
	attributes:{
		character_name:{label:"Name",type:TEXT,default:""},
		known_abilities:{
			reads:["abilities","abilities.ability"],
			formula:c=>unique(c.items("abilities").filter(($each)=>truth(fieldOf($each,"ability",""))).map(($each)=>fieldOf($each,"ability",""))),
			text:c=>c.get("known_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", "),
		},
		ability_slots:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			kept:readNumber,
			formula:c=>sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"slots"),FUNCTIONS.ability_level(c,$each)))),
		},
		training_factor:{reads:["known_abilities"],formula:c=>product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"training_factor")))},
		throw_factor:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			formula:c=>add(1,divide(sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"throw_percent"),FUNCTIONS.ability_level(c,$each)))),100)),
		},
		guts_factor:{
			reads:["abilities","abilities.ability","abilities.rank","ailments","known_abilities"],
			formula:c=>add(1,truth(c.get("ailments"))?divide(sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"guts_percent"),FUNCTIONS.ability_level(c,$each)))),100):0),
		},
		knockback:{
			reads:["abilities","abilities.ability","abilities.rank","known_abilities"],
			formula:c=>sum(c.get("known_abilities").map(($each)=>multiply(TABLES.ability_book.cell($each,"knockback"),FUNCTIONS.ability_level(c,$each)))),
		},
		swim_speed:{
			reads:["known_abilities","speed"],
			formula:c=>FUNCTIONS.travel_speed(c,highest(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"swim_speed")))),
		},
		fly_speed:{
			reads:["known_abilities","speed"],
			formula:c=>FUNCTIONS.travel_speed(c,highest(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"fly_speed")))),
		},
		ice_shield_spent:{label:"Ice Shield spent",type:BOOLEAN,default:false},
		tangible:{label:"Tangible",type:BOOLEAN,default:false},
		intangible:{reads:["known_abilities","tangible"],formula:c=>FUNCTIONS.has(c,"immaterial")&&(!c.get("tangible"))},
		in_dungeon:{label:"In a dungeon",type:BOOLEAN,default:false},
		pressure:{label:"Pressure",type:BOOLEAN,default:false},
		pressured:{
			reads:["known_abilities","pressure"],
			formula:c=>c.get("pressure")&&(!c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"ignores_pressure")).some(truth)),
		},
		weather:{label:"Weather",type:CHOICE,default:"clear",table:TABLES.weathers,flag:"rp_flag_weather"},
		sunlight:{label:"Sunlight",type:BOOLEAN,default:false,reads:["weather"],follow:c=>TABLES.weathers.cell(c.get("weather"),"sunlit"),fleeting:true},
		hunger:{
			reads:["known_abilities","pressured","sunlight","worn_gear"],
			formula:c=>multiply(multiply(multiply(1,c.get("pressured")?2:1),c.get("sunlight")?product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"sunlit_hunger"))):1),product(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"hunger")))),
		},
		hours_since_rest:{label:"Hours since a rest",type:INTEGER,default:0,min:0,flag:"rp_flag_hours_since_rest"},
		hours_today:{label:"Hours since a long rest",type:INTEGER,default:0,min:0,flag:"rp_flag_hours_today"},
		level:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_level"},
		species:{label:"Species",type:CHOICE,default:"",table:TABLES.pokedex,optional:true,flag:"rp_flag_species"},
		type1:{
			label:"Type",
			type:CHOICE,
			default:"",
			table:TABLES.types,
			optional:true,
			reads:["species"],
			follow:c=>TABLES.pokedex.cell(c.get("species"),"type1"),
			fleeting:true,
			flag:"rp_flag_type1",
		},
		type2:{
			label:"Second type",
			type:CHOICE,
			default:"",
			table:TABLES.types,
			optional:true,
			reads:["species"],
			follow:c=>TABLES.pokedex.cell(c.get("species"),"type2"),
			fleeting:true,
			flag:"rp_flag_type2",
		},
		own_types:{
			reads:["type1","type2"],
			formula:c=>unique([c.get("type1"),c.get("type2")].filter(($kind)=>truth($kind))),
			text:c=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", "),
		},
		biped:{label:"Walks on two legs",type:BOOLEAN,default:true},
		player:{label:"Player",type:TEXT,default:""},
		description:{label:"Description",type:TEXT,default:""},
		money:{label:"Pok\u00e9Bucks",type:INTEGER,default:0,flag:"rp_flag_money"},
		free_points:{
			reads:["constitution","dexterity","intelligence","level","strength","wisdom"],
			formula:c=>subtract(multiply(12,c.get("level")),sum([c.get("strength"),c.get("intelligence"),c.get("constitution"),c.get("wisdom"),c.get("dexterity")])),
		},
		stat_cap:{reads:["level"],formula:c=>multiply(4,c.get("level"))},
		over_cap:{
			reads:["constitution","dexterity","intelligence","stat_cap","strength","wisdom"],
			formula:c=>TABLES.stats.ids.filter(($stat)=>compare(FUNCTIONS.base_stat(c,$stat),c.get("stat_cap"))>0),
			text:c=>c.get("over_cap").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", "),
		},
		dodging:{label:"Dodging",type:BOOLEAN,default:false},
		focused:{label:"Focused",type:BOOLEAN,default:false},
		focus_turns:{label:"Focus turns",type:INTEGER,default:0,min:0,reads:["focused"],follow:c=>c.get("focused")?2:0,fleeting:true,flag:"rp_flag_focus_turns"},
		throw_range:{
			reads:["known_abilities","throw_range_bonus"],
			formula:c=>add(multiply(4,product(c.get("known_abilities").map(($each)=>TABLES.ability_book.cell($each,"throw_range_factor")))),c.get("throw_range_bonus")),
		},
		throw_range_bonus:{label:"Throw range bonus",type:INTEGER,default:0,flag:"rp_flag_throw_range_bonus"},
		burn:{label:"Burn",type:BOOLEAN,default:false},
		freeze:{label:"Freeze",type:BOOLEAN,default:false},
		paralysis:{label:"Paralysis",type:BOOLEAN,default:false},
		stun:{label:"Stun",type:BOOLEAN,default:false},
		petrified:{label:"Petrified",type:BOOLEAN,default:false},
		poison:{label:"Poison",type:BOOLEAN,default:false},
		bleed:{label:"Bleed",type:BOOLEAN,default:false},
		fear:{label:"Fear",type:BOOLEAN,default:false},
		rage:{label:"Rage",type:BOOLEAN,default:false},
		blur:{label:"Blur",type:BOOLEAN,default:false},
		sleep:{label:"Sleep",type:BOOLEAN,default:false},
		flinch:{label:"Flinch",type:BOOLEAN,default:false},
		prone:{label:"Prone",type:BOOLEAN,default:false},
		seized:{label:"Loses this turn",type:BOOLEAN,default:false},
		burn_damage:{label:"Burn damage",type:INTEGER,default:0,min:0,flag:"rp_flag_burn_damage"},
		poison_damage:{label:"Poison damage",type:INTEGER,default:0,min:0,flag:"rp_flag_poison_damage"},
		burn_turns:{label:"Burn turns",type:INTEGER,default:0,min:0,reads:["burn"],follow:c=>c.get("burn")?4:0,fleeting:true,flag:"rp_flag_burn_turns"},
		paralysis_turns:{
			label:"Paralysis turns",
			type:INTEGER,
			default:0,
			min:0,
			reads:["paralysis"],
			follow:c=>c.get("paralysis")?4:0,
			fleeting:true,
			flag:"rp_flag_paralysis_turns",
		},
		stun_turns:{label:"Stun turns",type:INTEGER,default:0,min:0,reads:["stun"],follow:c=>c.get("stun")?1:0,fleeting:true,flag:"rp_flag_stun_turns"},
		poison_turns:{label:"Poison turns",type:INTEGER,default:0,min:0,reads:["poison"],follow:c=>c.get("poison")?4:0,fleeting:true,flag:"rp_flag_poison_turns"},
		bleed_turns:{label:"Bleed turns",type:INTEGER,default:0,min:0,reads:["bleed"],follow:c=>c.get("bleed")?4:0,fleeting:true,flag:"rp_flag_bleed_turns"},
		fear_turns:{label:"Fear turns",type:INTEGER,default:0,min:0,reads:["fear"],follow:c=>c.get("fear")?4:0,fleeting:true,flag:"rp_flag_fear_turns"},
		rage_turns:{label:"Rage turns",type:INTEGER,default:0,min:0,reads:["rage"],follow:c=>c.get("rage")?4:0,fleeting:true,flag:"rp_flag_rage_turns"},
		blur_turns:{label:"Blur turns",type:INTEGER,default:0,min:0,reads:["blur"],follow:c=>c.get("blur")?4:0,fleeting:true,flag:"rp_flag_blur_turns"},
		flinch_turns:{label:"Flinch turns",type:INTEGER,default:0,min:0,reads:["flinch"],follow:c=>c.get("flinch")?1:0,fleeting:true,flag:"rp_flag_flinch_turns"},
		ailments:{
			reads:["bleed","blur","burn","fear","flinch","freeze","known_abilities","paralysis","petrified","poison","rage","sleep","stun"],
			formula:c=>TABLES.conditions.ids.filter(($each)=>fieldOf(c,memberFor($each,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false)&&((!same($each,"poison"))||(!FUNCTIONS.has(c,"purple_blood")))),
			text:c=>c.get("ailments").map(($item)=>TABLES.conditions.cell($item,"name")).filter(Boolean).join(", "),
		},
		helpless:{
			reads:["freeze","hp","petrified","seized","sleep","stun"],
			formula:c=>(compare(c.get("hp"),0)<=0)?"knocked out":(c.get("freeze")?"frozen":(c.get("petrified")?"petrified":(c.get("sleep")?"asleep":(c.get("stun")?"stunned":(c.get("seized")?"paralysed this turn":""))))),
		},
		hp:{label:"HP",type:NUMBER,default:0,min:0,pool:true,reads:["hp_max"],follow:c=>c.get("hp_max"),flag:"rp_flag_hp"},
		hp_max:{
			reads:["constitution_total","hp_bonus","hp_per_constitution","level"],
			formula:c=>higher(0,add(add(multiply(3,c.get("level")),multiply(c.get("hp_per_constitution"),c.get("constitution_total"))),c.get("hp_bonus"))),
		},
		pp:{label:"PP",type:NUMBER,default:0,min:0,pool:true,reads:["pp_max"],follow:c=>c.get("pp_max"),flag:"rp_flag_pp"},
		pp_max:{reads:["pp_bonus","wisdom_total"],formula:c=>higher(0,add(floor(add(2,divide(c.get("wisdom_total"),2))),c.get("pp_bonus")))},
		belly:{label:"Belly",type:NUMBER,default:0,min:0,pool:true,reads:["belly_max"],follow:c=>c.get("belly_max"),flag:"rp_flag_belly"},
		belly_max:{reads:["belly_bonus"],formula:c=>higher(0,add(12,c.get("belly_bonus")))},
		starving:{reads:["belly"],formula:c=>compare(c.get("belly"),0)<=0},
		defense:{
			reads:["defense_bonus","effective_constitution","gear_defense"],
			formula:c=>add(add(floor(divide(c.get("effective_constitution"),2)),c.get("gear_defense")),c.get("defense_bonus")),
		},
		special_defense:{
			reads:["effective_wisdom","gear_special_defense","special_defense_bonus"],
			formula:c=>add(add(floor(divide(c.get("effective_wisdom"),2)),c.get("gear_special_defense")),c.get("special_defense_bonus")),
		},
		evasion:{
			reads:["ac_bonus","effective_dexterity","gear_ac"],
			formula:c=>add(add(floor(divide(c.get("effective_dexterity"),5)),c.get("gear_ac")),c.get("ac_bonus")),
		},
		ac:{reads:["dodging","evasion"],formula:c=>add(add(4,c.get("evasion")),c.get("dodging")?highest([0,c.get("evasion")]):0)},
		accuracy:{
			reads:["accuracy_bonus","effective_dexterity","focused","gear_accuracy"],
			formula:c=>FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_dexterity"),5)),c.get("gear_accuracy")),c.get("accuracy_bonus"))),
		},
		physical_accuracy:{
			reads:["accuracy","accuracy_bonus","effective_strength","focused","gear_accuracy","physical_accuracy_bonus"],
			formula:c=>add(highest([c.get("accuracy"),FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_strength"),7)),c.get("gear_accuracy")),c.get("accuracy_bonus")))]),c.get("physical_accuracy_bonus")),
		},
		special_accuracy:{
			reads:["accuracy","accuracy_bonus","effective_intelligence","focused","gear_accuracy","special_accuracy_bonus"],
			formula:c=>add(highest([c.get("accuracy"),FUNCTIONS.with_focus(c,add(add(floor(divide(c.get("effective_intelligence"),7)),c.get("gear_accuracy")),c.get("accuracy_bonus")))]),c.get("special_accuracy_bonus")),
		},
		speed:{
			reads:["effective_dexterity","gear_speed","speed_bonus"],
			formula:c=>add(add(add(4,floor(divide(c.get("effective_dexterity"),50))),c.get("gear_speed")),c.get("speed_bonus")),
		},
		hp_bonus:{label:"HP bonus",type:INTEGER,default:0,flag:"rp_flag_hp_bonus"},
		pp_bonus:{label:"PP bonus",type:INTEGER,default:0,flag:"rp_flag_pp_bonus"},
		belly_bonus:{label:"Belly bonus",type:INTEGER,default:0,flag:"rp_flag_belly_bonus"},
		defense_bonus:{label:"Defence bonus",type:INTEGER,default:0,flag:"rp_flag_defense_bonus"},
		special_defense_bonus:{label:"Special defence bonus",type:INTEGER,default:0,flag:"rp_flag_special_defense_bonus"},
		ac_bonus:{label:"AC bonus",type:INTEGER,default:0,flag:"rp_flag_ac_bonus"},
		accuracy_bonus:{label:"Accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_accuracy_bonus"},
		physical_accuracy_bonus:{label:"Physical accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_physical_accuracy_bonus"},
		special_accuracy_bonus:{label:"Special accuracy bonus",type:INTEGER,default:0,flag:"rp_flag_special_accuracy_bonus"},
		speed_bonus:{label:"Speed bonus",type:INTEGER,default:0,flag:"rp_flag_speed_bonus"},
		npc:{label:"NPC view",type:BOOLEAN,default:false},
		backpack:{label:"Backpack",type:CHOICE,default:"normal",table:TABLES.backpacks,flag:"rp_flag_backpack"},
		pouch:{label:"Pouch",type:CHOICE,default:"",table:TABLES.pouches,optional:true,flag:"rp_flag_pouch"},
		slots:{
			reads:["ability_slots","backpack","intangible","slots_bonus"],
			formula:c=>c.get("intangible")?0:add(add(TABLES.backpacks.cell(c.get("backpack"),"slots"),c.get("ability_slots")),c.get("slots_bonus")),
		},
		slots_bonus:{label:"Slots bonus",type:INTEGER,default:0,flag:"rp_flag_slots_bonus"},
		pouch_used:{
			reads:["items","items.kind","items.slots_taken","pouch"],
			kept:readNumber,
			formula:c=>lowest([TABLES.pouches.cell(c.get("pouch"),"slots"),sum(c.items("items").filter(($thing)=>same(fieldOf($thing,"kind",""),TABLES.pouches.cell(c.get("pouch"),"holds"))).map(($thing)=>fieldOf($thing,"slots_taken",0)))]),
		},
		slots_used:{
			reads:["items","items.slots_taken","pouch_used"],
			kept:readNumber,
			formula:c=>subtract(sum(c.items("items").map(($thing)=>fieldOf($thing,"slots_taken",0))),c.get("pouch_used")),
		},
		worn_gear:{
			reads:["items","items.item","items.worn"],
			formula:c=>unique(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)&&truth(fieldOf($thing,"item",""))).map(($thing)=>fieldOf($thing,"item",""))),
			text:c=>c.get("worn_gear").map(($item)=>TABLES.catalogue.cell($item,"name")).filter(Boolean).join(", "),
		},
		gear_defense:{
			reads:["items","items.armour","items.worn"],
			kept:readNumber,
			formula:c=>sum(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)).map(($thing)=>fieldOf($thing,"armour",0))),
		},
		gear_special_defense:{
			reads:["items","items.special_armour","items.worn"],
			kept:readNumber,
			formula:c=>sum(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)).map(($thing)=>fieldOf($thing,"special_armour",0))),
		},
		gear_resists:{
			reads:["items","items.resists","items.worn"],
			formula:c=>unique(c.items("items").filter(($thing)=>fieldOf($thing,"worn",false)&&truth(fieldOf($thing,"resists",""))).map(($thing)=>fieldOf($thing,"resists",""))),
			text:c=>c.get("gear_resists").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", "),
		},
		gear_ac:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"ac")))},
		gear_accuracy:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"aim")))},
		gear_speed:{reads:["worn_gear"],formula:c=>sum(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"speed")))},
		advantage:{label:"Advantage",type:BOOLEAN,default:false},
		disadvantage:{label:"Disadvantage",type:BOOLEAN,default:false},
		target_marked:{label:"Target marked",type:BOOLEAN,default:false},
		strength:{
			label:"Strength",
			type:INTEGER,
			default:0,
			min:0,
			reads:["level","strength_growth"],
			follow:c=>multiply(c.get("level"),c.get("strength_growth")),
			flag:"rp_flag_strength",
		},
		intelligence:{
			label:"Intelligence",
			type:INTEGER,
			default:0,
			min:0,
			reads:["intelligence_growth","level"],
			follow:c=>multiply(c.get("level"),c.get("intelligence_growth")),
			flag:"rp_flag_intelligence",
		},
		constitution:{
			label:"Constitution",
			type:INTEGER,
			default:0,
			min:0,
			reads:["constitution_growth","level"],
			follow:c=>multiply(c.get("level"),c.get("constitution_growth")),
			flag:"rp_flag_constitution",
		},
		wisdom:{
			label:"Wisdom",
			type:INTEGER,
			default:0,
			min:0,
			reads:["level","wisdom_growth"],
			follow:c=>multiply(c.get("level"),c.get("wisdom_growth")),
			flag:"rp_flag_wisdom",
		},
		dexterity:{
			label:"Dexterity",
			type:INTEGER,
			default:0,
			min:0,
			reads:["dexterity_growth","level"],
			follow:c=>multiply(c.get("level"),c.get("dexterity_growth")),
			flag:"rp_flag_dexterity",
		},
		strength_growth:{
			label:"Strength growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"strength"),
			flag:"rp_flag_strength_growth",
		},
		intelligence_growth:{
			label:"Intelligence growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"intelligence"),
			flag:"rp_flag_intelligence_growth",
		},
		constitution_growth:{
			label:"Constitution growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"constitution"),
			flag:"rp_flag_constitution_growth",
		},
		wisdom_growth:{
			label:"Wisdom growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"wisdom"),
			flag:"rp_flag_wisdom_growth",
		},
		dexterity_growth:{
			label:"Dexterity growth",
			type:INTEGER,
			default:0,
			min:0,
			reads:["type1","type2"],
			follow:c=>FUNCTIONS.type_growth(c,"dexterity"),
			flag:"rp_flag_dexterity_growth",
		},
		strength_evolution:{label:"Strength from evolving",type:INTEGER,default:0,flag:"rp_flag_strength_evolution"},
		intelligence_evolution:{label:"Intelligence from evolving",type:INTEGER,default:0,flag:"rp_flag_intelligence_evolution"},
		constitution_evolution:{label:"Constitution from evolving",type:INTEGER,default:0,flag:"rp_flag_constitution_evolution"},
		wisdom_evolution:{label:"Wisdom from evolving",type:INTEGER,default:0,flag:"rp_flag_wisdom_evolution"},
		dexterity_evolution:{label:"Dexterity from evolving",type:INTEGER,default:0,flag:"rp_flag_dexterity_evolution"},
		strength_training:{label:"Strength from training",type:INTEGER,default:0,flag:"rp_flag_strength_training"},
		intelligence_training:{label:"Intelligence from training",type:INTEGER,default:0,flag:"rp_flag_intelligence_training"},
		constitution_training:{label:"Constitution from training",type:INTEGER,default:0,flag:"rp_flag_constitution_training"},
		wisdom_training:{label:"Wisdom from training",type:INTEGER,default:0,flag:"rp_flag_wisdom_training"},
		dexterity_training:{label:"Dexterity from training",type:INTEGER,default:0,flag:"rp_flag_dexterity_training"},
		strength_total:{
			reads:["strength","strength_evolution","strength_training","training_factor"],
			formula:c=>add(add(c.get("strength"),c.get("strength_evolution")),floor(multiply(c.get("strength_training"),c.get("training_factor")))),
		},
		intelligence_total:{
			reads:["intelligence","intelligence_evolution","intelligence_training","training_factor"],
			formula:c=>add(add(c.get("intelligence"),c.get("intelligence_evolution")),floor(multiply(c.get("intelligence_training"),c.get("training_factor")))),
		},
		constitution_total:{
			reads:["constitution","constitution_evolution","constitution_training","training_factor"],
			formula:c=>add(add(c.get("constitution"),c.get("constitution_evolution")),floor(multiply(c.get("constitution_training"),c.get("training_factor")))),
		},
		wisdom_total:{
			reads:["training_factor","wisdom","wisdom_evolution","wisdom_training"],
			formula:c=>add(add(c.get("wisdom"),c.get("wisdom_evolution")),floor(multiply(c.get("wisdom_training"),c.get("training_factor")))),
		},
		dexterity_total:{
			reads:["dexterity","dexterity_evolution","dexterity_training","training_factor"],
			formula:c=>add(add(c.get("dexterity"),c.get("dexterity_evolution")),floor(multiply(c.get("dexterity_training"),c.get("training_factor")))),
		},
		effective_strength:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","starving","strength_total","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("strength_total"),FUNCTIONS.stat_factor(c,"strength"))),
		},
		effective_intelligence:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","intelligence_total","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("intelligence_total"),FUNCTIONS.stat_factor(c,"intelligence"))),
		},
		effective_constitution:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","constitution_total","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("constitution_total"),FUNCTIONS.stat_factor(c,"constitution"))),
		},
		effective_wisdom:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","starving","wisdom_total","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(c.get("wisdom_total"),FUNCTIONS.stat_factor(c,"wisdom"))),
		},
		effective_dexterity:{
			reads:["buffs","buffs.counts","buffs.percent","buffs.raises","dexterity_total","paralysis","starving","worn_gear"],
			kept:readNumber,
			formula:c=>floor(multiply(multiply(c.get("dexterity_total"),FUNCTIONS.stat_factor(c,"dexterity")),c.get("paralysis")?divide(1,2):1)),
		},
		true_immunities:{label:"Immunities block all damage",type:BOOLEAN,default:false,isSetting:true},
		defence_first:{label:"Defence comes off before multipliers",type:BOOLEAN,default:false,isSetting:true},
		hp_per_constitution:{label:"HP per Constitution",type:INTEGER,default:3,min:0,flag:"rp_flag_hp_per_constitution",isSetting:true},
		whisper_rolls:{label:"Whisper every card to the GM",type:BOOLEAN,default:false,isSetting:true},
		track_pp:{label:"Track PP",type:BOOLEAN,default:true,isSetting:true},
		rp_tint_1:{reads:["type1"],formula:c=>TABLES.types.cell(c.get("type1"),"colour")},
		rp_tint_2:{reads:["type2"],formula:c=>TABLES.types.cell(c.get("type2"),"colour")},
		rp_when_3:{reads:["npc"],formula:c=>c.get("npc")},
		rp_tint_4:{reads:["hp","hp_max"],formula:c=>(compare(c.get("hp"),divide(c.get("hp_max"),4))<=0)?"#d63b3b":"#5cab3c"},
		rp_bar_5:{reads:["hp","hp_max"],formula:c=>clamp(ceil(multiply(divide(c.get("hp"),c.get("hp_max")),40)),0,40)},
		rp_tint_6:{formula:c=>"#4a7fe0"},
		rp_bar_7:{reads:["pp","pp_max"],formula:c=>clamp(ceil(multiply(divide(c.get("pp"),c.get("pp_max")),40)),0,40)},
		rp_when_8:{reads:["npc"],formula:c=>!c.get("npc")},
		rp_bar_9:{reads:["belly","belly_max"],formula:c=>clamp(ceil(multiply(divide(c.get("belly"),c.get("belly_max")),40)),0,40)},
		rp_when_10:{reads:["own_types"],formula:c=>!truth(c.get("own_types"))},
		rp_when_11:{reads:["helpless"],formula:c=>truth(c.get("helpless"))},
		rp_words_12:{reads:["helpless"],formula:c=>"You are "+c.get("helpless")+"."},
		rp_when_13:{reads:["starving"],formula:c=>c.get("starving")},
		rp_words_14:{formula:c=>"You are starving: every stat is multiplied by "+digits(divide(1,2))+"."},
		rp_when_15:{reads:["free_points","own_types"],formula:c=>truth(c.get("own_types"))&&(!same(c.get("free_points"),0))},
		rp_words_16:{reads:["free_points"],formula:c=>"Free points on the Build tab: "+digits(c.get("free_points"))+"."},
		rp_when_17:{reads:["swim_speed"],formula:c=>truth(c.get("swim_speed"))},
		rp_when_18:{reads:["fly_speed"],formula:c=>truth(c.get("fly_speed"))},
		rp_words_19:{reads:["known_abilities"],formula:c=>c.get("known_abilities").map(($item)=>TABLES.ability_book.cell($item,"name")).filter(Boolean).join(", ")},
		rp_when_24:{
			reads:["gear_resists","own_types","true_immunities"],
			formula:c=>TABLES.types.ids.map(($kind)=>compare(FUNCTIONS.damage_factor(c,$kind),1)>0).some(truth)&&((((truth(FUNCTIONS.matchup_badge(c,"normal",true))||truth(FUNCTIONS.matchup_badge(c,"fire",true)))||(truth(FUNCTIONS.matchup_badge(c,"water",true))||truth(FUNCTIONS.matchup_badge(c,"electric",true))))||((truth(FUNCTIONS.matchup_badge(c,"grass",true))||truth(FUNCTIONS.matchup_badge(c,"ice",true)))||(truth(FUNCTIONS.matchup_badge(c,"fighting",true))||(truth(FUNCTIONS.matchup_badge(c,"poison",true))||truth(FUNCTIONS.matchup_badge(c,"ground",true))))))||(((truth(FUNCTIONS.matchup_badge(c,"flying",true))||truth(FUNCTIONS.matchup_badge(c,"psychic",true)))||(truth(FUNCTIONS.matchup_badge(c,"bug",true))||truth(FUNCTIONS.matchup_badge(c,"rock",true))))||((truth(FUNCTIONS.matchup_badge(c,"ghost",true))||truth(FUNCTIONS.matchup_badge(c,"dragon",true)))||(truth(FUNCTIONS.matchup_badge(c,"dark",true))||(truth(FUNCTIONS.matchup_badge(c,"steel",true))||truth(FUNCTIONS.matchup_badge(c,"fairy",true))))))),
		},
		rp_words_25:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"normal",true)},
		rp_tint_26:{formula:c=>"#9a9a72"},
		rp_words_27:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fire",true)},
		rp_tint_28:{formula:c=>"#e8682c"},
		rp_words_29:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"water",true)},
		rp_words_30:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"electric",true)},
		rp_tint_31:{formula:c=>"#f2c623"},
		rp_words_32:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"grass",true)},
		rp_tint_33:{formula:c=>"#5cab3c"},
		rp_words_34:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ice",true)},
		rp_tint_35:{formula:c=>"#7fd0d4"},
		rp_words_36:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fighting",true)},
		rp_tint_37:{formula:c=>"#b8322a"},
		rp_words_38:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"poison",true)},
		rp_tint_39:{formula:c=>"#96409a"},
		rp_words_40:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ground",true)},
		rp_tint_41:{formula:c=>"#d2ae55"},
		rp_words_42:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"flying",true)},
		rp_tint_43:{formula:c=>"#9c8ce8"},
		rp_words_44:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"psychic",true)},
		rp_tint_45:{formula:c=>"#ee5586"},
		rp_words_46:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"bug",true)},
		rp_tint_47:{formula:c=>"#9aab20"},
		rp_words_48:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"rock",true)},
		rp_tint_49:{formula:c=>"#a8923a"},
		rp_words_50:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ghost",true)},
		rp_tint_51:{formula:c=>"#665292"},
		rp_words_52:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"dragon",true)},
		rp_tint_53:{formula:c=>"#5f3fe0"},
		rp_words_54:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"dark",true)},
		rp_tint_55:{formula:c=>"#5f4c40"},
		rp_words_56:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"steel",true)},
		rp_tint_57:{formula:c=>"#a2a6bc"},
		rp_words_58:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fairy",true)},
		rp_tint_59:{formula:c=>"#e892b8"},
		rp_when_60:{
			reads:["gear_resists","own_types","true_immunities"],
			formula:c=>TABLES.types.ids.map(($kind)=>compare(FUNCTIONS.damage_factor(c,$kind),1)<0).some(truth)&&((((truth(FUNCTIONS.matchup_badge(c,"normal",false))||truth(FUNCTIONS.matchup_badge(c,"fire",false)))||(truth(FUNCTIONS.matchup_badge(c,"water",false))||truth(FUNCTIONS.matchup_badge(c,"electric",false))))||((truth(FUNCTIONS.matchup_badge(c,"grass",false))||truth(FUNCTIONS.matchup_badge(c,"ice",false)))||(truth(FUNCTIONS.matchup_badge(c,"fighting",false))||(truth(FUNCTIONS.matchup_badge(c,"poison",false))||truth(FUNCTIONS.matchup_badge(c,"ground",false))))))||(((truth(FUNCTIONS.matchup_badge(c,"flying",false))||truth(FUNCTIONS.matchup_badge(c,"psychic",false)))||(truth(FUNCTIONS.matchup_badge(c,"bug",false))||truth(FUNCTIONS.matchup_badge(c,"rock",false))))||((truth(FUNCTIONS.matchup_badge(c,"ghost",false))||truth(FUNCTIONS.matchup_badge(c,"dragon",false)))||(truth(FUNCTIONS.matchup_badge(c,"dark",false))||(truth(FUNCTIONS.matchup_badge(c,"steel",false))||truth(FUNCTIONS.matchup_badge(c,"fairy",false))))))),
		},
		rp_words_61:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"normal",false)},
		rp_words_62:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fire",false)},
		rp_words_63:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"water",false)},
		rp_words_64:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"electric",false)},
		rp_words_65:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"grass",false)},
		rp_words_66:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ice",false)},
		rp_words_67:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fighting",false)},
		rp_words_68:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"poison",false)},
		rp_words_69:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ground",false)},
		rp_words_70:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"flying",false)},
		rp_words_71:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"psychic",false)},
		rp_words_72:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"bug",false)},
		rp_words_73:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"rock",false)},
		rp_words_74:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"ghost",false)},
		rp_words_75:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"dragon",false)},
		rp_words_76:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"dark",false)},
		rp_words_77:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"steel",false)},
		rp_words_78:{reads:["gear_resists","own_types","true_immunities"],formula:c=>FUNCTIONS.matchup_badge(c,"fairy",false)},
		rp_when_79:{reads:["known_abilities"],formula:c=>FUNCTIONS.has(c,"ice_shield")},
		rp_when_80:{reads:["known_abilities"],formula:c=>FUNCTIONS.has(c,"immaterial")},
		rp_tint_81:{formula:c=>"#8a8a8a"},
		rp_tint_82:{formula:c=>"#d63b3b"},
		rp_when_83:{reads:["biped","prone"],formula:c=>c.get("biped")||c.get("prone")},
		rp_when_84:{reads:["paralysis"],formula:c=>c.get("paralysis")},
		rp_when_85:{
			reads:["ailments","bleed","blur","burn","fear","flinch","paralysis","poison","rage","stun"],
			formula:c=>truth(c.get("ailments"))&&(((c.get("burn")||c.get("paralysis"))||(c.get("stun")||c.get("poison")))||((c.get("bleed")||c.get("fear"))||(c.get("rage")||(c.get("blur")||c.get("flinch"))))),
		},
		rp_when_86:{reads:["burn"],formula:c=>c.get("burn")},
		rp_when_87:{reads:["stun"],formula:c=>c.get("stun")},
		rp_when_88:{reads:["poison"],formula:c=>c.get("poison")},
		rp_when_89:{reads:["bleed"],formula:c=>c.get("bleed")},
		rp_when_90:{reads:["fear"],formula:c=>c.get("fear")},
		rp_when_91:{reads:["rage"],formula:c=>c.get("rage")},
		rp_when_92:{reads:["blur"],formula:c=>c.get("blur")},
		rp_when_93:{reads:["flinch"],formula:c=>c.get("flinch")},
		rp_words_94:{
			reads:["ailments"],
			formula:c=>c.get("ailments").map(($each)=>TABLES.conditions.cell($each,"name")+": "+TABLES.conditions.cell($each,"effect")).filter(Boolean).join(" "),
		},
		rp_when_95:{reads:["buffs","npc"],formula:c=>(!c.get("npc"))||truth(c.items("buffs"))},
		rp_words_97:{reads:["throw_range"],formula:c=>"Wield and throw items on the Bag and travel tab. You throw "+digits(c.get("throw_range"))+" squares."},
		rp_when_98:{reads:["free_points"],formula:c=>compare(c.get("free_points"),0)>0},
		rp_words_99:{
			reads:["free_points"],
			formula:c=>"You have "+digits(c.get("free_points"))+" free point"+((compare(c.get("free_points"),1)>0)?"s":"")+" to spend.",
		},
		rp_when_100:{reads:["free_points"],formula:c=>compare(c.get("free_points"),0)<0},
		rp_words_101:{reads:["free_points"],formula:c=>"You have spent "+digits(negate(c.get("free_points")))+" too many points."},
		rp_when_102:{reads:["over_cap"],formula:c=>truth(c.get("over_cap"))},
		rp_words_103:{
			reads:["over_cap","stat_cap"],
			formula:c=>"Above the cap of "+digits(c.get("stat_cap"))+": "+c.get("over_cap").map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")+".",
		},
		rp_when_107:{reads:["fly_speed","swim_speed"],formula:c=>truth(c.get("swim_speed"))||truth(c.get("fly_speed"))},
		rp_when_108:{reads:["slots","slots_used"],formula:c=>compare(c.get("slots_used"),c.get("slots"))<=0},
		rp_words_109:{
			reads:["pouch","pouch_used","slots","slots_used"],
			formula:c=>digits(c.get("slots_used"))+" of "+digits(c.get("slots"))+" slots used"+(truth(c.get("pouch"))?("; "+digits(c.get("pouch_used"))+" of "+digits(TABLES.pouches.cell(c.get("pouch"),"slots"))+" in the pouch"):"")+".",
		},
		rp_when_110:{reads:["slots","slots_used"],formula:c=>compare(c.get("slots_used"),c.get("slots"))>0},
		rp_words_111:{reads:["slots","slots_used"],formula:c=>"Overfull: "+digits(c.get("slots_used"))+" of "+digits(c.get("slots"))+" slots used."},
		rp_tint_120:{reads:["weather"],formula:c=>TABLES.weathers.cell(c.get("weather"),"colour")},
		rp_words_121:{reads:["weather"],formula:c=>TABLES.weathers.cell(c.get("weather"),"effect")},
		take_damage_amount:{type:INTEGER,default:0,min:0,flag:"rp_flag_take_damage_amount",isInput:true},
		take_damage_type:{type:CHOICE,default:"",table:TABLES.types,optional:true,flag:"rp_flag_take_damage_type",isInput:true},
		take_damage_category:{type:CHOICE,default:"physical",table:TABLES["the options of category"],flag:"rp_flag_take_damage_category",isInput:true},
		take_damage_multi_hit:{type:BOOLEAN,default:false,isInput:true},
		afflict_condition:{type:CHOICE,default:"burn",table:TABLES.conditions,flag:"rp_flag_afflict_condition",isInput:true},
		afflict_amount:{type:INTEGER,default:0,min:0,flag:"rp_flag_afflict_amount",isInput:true},
	},
	lists:{
		abilities:{
			label:"Abilities",
			ordered:true,
			fill:{
				field:"ability",
				reads:["type1","type2"],
				run:(c)=>fillList(c,"abilities","ability",TABLES.types.cell(c.get("type1"),"abilities").concat(TABLES.types.cell(c.get("type2"),"abilities"))),
			},
			fields:{
				name:{label:"Ability",type:TEXT,default:"",own:["abilities.ability"],follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"name")},
				ability:{label:"From the book",type:CHOICE,default:"",table:TABLES.ability_book,optional:true,flag:"rp_flag_ability"},
				rank:{label:"Level",type:INTEGER,default:1,min:1,flag:"rp_flag_rank"},
				use:{
					label:"Use",
					type:CHOICE,
					default:"passive",
					table:TABLES.ability_uses,
					own:["abilities.ability"],
					follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"use"),
					flag:"rp_flag_use",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["abilities.ability"],follow:(c,$row)=>TABLES.ability_book.cell($row.get("ability"),"effect")},
				rp_words_104:{
					own:["abilities.ability","abilities.rank","abilities.use"],
					formula:(c,$row)=>TABLES.ability_uses.cell($row.get("use"),"name")+(((compare(TABLES.ability_book.cell($row.get("ability"),"top_level"),1)>0)||(compare($row.get("rank"),1)>0))?(" \u00b7 level "+digits($row.get("rank"))):""),
				},
				rp_when_105:{
					own:["abilities.ability","abilities.rank"],
					formula:(c,$row)=>truth($row.get("ability"))&&(compare($row.get("rank"),TABLES.ability_book.cell($row.get("ability"),"top_level"))>0),
				},
				rp_words_106:{own:["abilities.ability"],formula:(c,$row)=>"The top level is "+digits(TABLES.ability_book.cell($row.get("ability"),"top_level"))+"."},
			},
		},
		notes:{label:"Notes",fields:{title:{label:"Title",type:TEXT,default:""},note:{label:"Note",type:TEXT,default:""}}},
		items:{
			label:"Items",
			ordered:true,
			fields:{
				name:{label:"Item",type:TEXT,default:"",own:["items.item"],follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"name")},
				item:{label:"From the book",type:CHOICE,default:"",table:TABLES.catalogue,optional:true,flag:"rp_flag_item"},
				kind:{
					label:"Kind",
					type:CHOICE,
					default:"berry",
					table:TABLES.item_kinds,
					own:["items.item"],
					follow:(c,$row)=>otherwise(TABLES.catalogue.cell($row.get("item"),"kind"),()=>"other"),
					flag:"rp_flag_kind",
				},
				count:{label:"Count",type:INTEGER,default:1,min:0,flag:"rp_flag_count"},
				equipped:{label:"Equipped",type:BOOLEAN,default:false},
				size:{label:"Slots each",type:INTEGER,default:1,min:0,flag:"rp_flag_size"},
				variation:{label:"Variation",type:CHOICE,default:"",table:TABLES.orb_variations,optional:true,flag:"rp_flag_variation"},
				filling:{
					label:"Belly",
					type:NUMBER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"belly"),
					flag:"rp_flag_filling",
				},
				eaten:{label:"Belly eaten so far",type:NUMBER,default:0,min:0,flag:"rp_flag_eaten"},
				heals_hp:{
					label:"Restores HP",
					type:INTEGER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"hp"),
					flag:"rp_flag_heals_hp",
				},
				heals_pp:{
					label:"Restores PP",
					type:INTEGER,
					default:0,
					min:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"pp"),
					flag:"rp_flag_heals_pp",
				},
				dice:{label:"Throw dice",type:DICE,default:"",own:["items.item"],follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"dice"),flag:"rp_flag_dice"},
				strength_share:{
					label:"\u00d7 Str",
					type:NUMBER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"strength_share"),
					flag:"rp_flag_strength_share",
				},
				throw_type:{
					label:"Damage type",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"type"),
					flag:"rp_flag_throw_type",
				},
				throw_accuracy:{
					label:"Accuracy",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"accuracy"),
					flag:"rp_flag_throw_accuracy",
				},
				wear:{
					label:"When thrown",
					type:CHOICE,
					default:"breaks",
					table:TABLES.wear_and_tear,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"wear"),
					flag:"rp_flag_wear",
				},
				armour:{
					label:"Defence",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"defense"),
					flag:"rp_flag_armour",
				},
				special_armour:{
					label:"Special defence",
					type:INTEGER,
					default:0,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"special_defense"),
					flag:"rp_flag_special_armour",
				},
				resists:{
					label:"Resists",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["items.item"],
					follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"resists"),
					flag:"rp_flag_resists",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["items.item"],follow:(c,$row)=>TABLES.catalogue.cell($row.get("item"),"effect")},
				worn:{
					own:["items.count","items.equipped","items.kind"],
					formula:(c,$row)=>($row.get("equipped")&&(compare($row.get("count"),0)>0))&&TABLES.item_kinds.cell($row.get("kind"),"wearable"),
				},
				slots_taken:{own:["items.count","items.size","items.worn"],formula:(c,$row)=>multiply($row.get("size"),subtract($row.get("count"),$row.get("worn")?1:0))},
				rp_when_112:{
					own:["items.item","items.name"],
					formula:(c,$row)=>(!truth($row.get("item")))||(!same($row.get("name"),TABLES.catalogue.cell($row.get("item"),"name"))),
				},
				rp_when_113:{own:["items.kind"],formula:(c,$row)=>TABLES.item_kinds.cell($row.get("kind"),"wearable")},
				rp_when_114:{own:["items.kind"],formula:(c,$row)=>(!TABLES.item_kinds.cell($row.get("kind"),"wearable"))&&(!same($row.get("kind"),"throwable"))},
				rp_when_115:{own:["items.eaten","items.filling"],formula:(c,$row)=>(compare($row.get("filling"),1)>0)||(compare($row.get("eaten"),0)>0)},
				rp_when_116:{own:["items.kind"],formula:(c,$row)=>!TABLES.item_kinds.cell($row.get("kind"),"wearable")},
				rp_words_117:{
					own:["items.eaten","items.effect","items.filling"],
					formula:(c,$row)=>(compare($row.get("eaten"),0)>0)?(digits(subtract($row.get("filling"),$row.get("eaten")))+" Belly left in one."):$row.get("effect"),
				},
				rp_when_118:{own:["items.kind"],formula:(c,$row)=>same($row.get("kind"),"orb")},
				rp_tint_119:{own:["items.kind"],formula:(c,$row)=>TABLES.item_kinds.cell($row.get("kind"),"colour")},
			},
		},
		moves:{
			label:"Moves",
			ordered:true,
			fill:{
				field:"move",
				reads:["type1","type2","worn_gear"],
				run:(c)=>fillList(c,"moves","move",["melee",TABLES.types.cell(c.get("type1"),"move"),TABLES.types.cell(c.get("type2"),"move")].concat(c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"move")))),
			},
			fields:{
				name:{label:"Move",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"name")},
				move:{label:"From the book",type:CHOICE,default:"",table:TABLES.move_book,optional:true,flag:"rp_flag_move"},
				tier:{
					label:"Tier",
					type:CHOICE,
					default:"lesser",
					table:TABLES.tiers,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"tier"),
					flag:"rp_flag_tier",
				},
				move_type:{
					label:"Type",
					type:CHOICE,
					default:"",
					table:TABLES.types,
					optional:true,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"type"),
					flag:"rp_flag_move_type",
				},
				category:{
					label:"Category",
					type:CHOICE,
					default:"physical",
					table:TABLES.categories,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"category"),
					flag:"rp_flag_category",
				},
				pp_cost:{
					label:"PP",
					type:INTEGER,
					default:0,
					min:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"pp_cost"),
					flag:"rp_flag_pp_cost",
				},
				hp_cost:{label:"HP cost",type:INTEGER,default:0,min:0,flag:"rp_flag_hp_cost"},
				range:{label:"Range",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"range")},
				rolls_to_hit:{label:"Rolls to hit",type:BOOLEAN,default:false,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"rolls_to_hit")},
				move_accuracy:{
					label:"Accuracy",
					type:INTEGER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"accuracy"),
					flag:"rp_flag_move_accuracy",
				},
				dice:{label:"Dice",type:DICE,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"dice"),flag:"rp_flag_dice"},
				strength_share:{
					label:"\u00d7 Str",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"strength_share"),
					flag:"rp_flag_strength_share",
				},
				intelligence_share:{
					label:"\u00d7 Int",
					type:NUMBER,
					default:0,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"intelligence_share"),
					flag:"rp_flag_intelligence_share",
				},
				earns_stab:{label:"Earns STAB",type:BOOLEAN,default:false,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"earns_stab")},
				raises:{
					label:"Buffs your",
					type:CHOICE,
					default:"",
					table:TABLES.stat_groups,
					optional:true,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"raises"),
					flag:"rp_flag_raises",
				},
				percent:{label:"By %",type:INTEGER,default:0,own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"percent"),flag:"rp_flag_percent"},
				turns:{
					label:"For turns",
					type:INTEGER,
					default:1,
					min:1,
					own:["moves.move"],
					follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"turns"),
					flag:"rp_flag_turns",
				},
				effect:{label:"Effect",type:TEXT,default:"",own:["moves.move"],follow:(c,$row)=>TABLES.move_book.cell($row.get("move"),"effect")},
				hit_bonus:{
					reads:["physical_accuracy","special_accuracy"],
					own:["moves.category","moves.move_accuracy"],
					formula:(c,$row)=>add($row.get("move_accuracy"),same($row.get("category"),"physical")?c.get("physical_accuracy"):c.get("special_accuracy")),
				},
				stat_damage:{
					reads:["effective_intelligence","effective_strength"],
					own:["moves.intelligence_share","moves.strength_share"],
					formula:(c,$row)=>add(multiply($row.get("strength_share"),c.get("effective_strength")),multiply($row.get("intelligence_share"),c.get("effective_intelligence"))),
				},
				damaging:{
					own:["moves.dice","moves.intelligence_share","moves.strength_share"],
					formula:(c,$row)=>((!same($row.get("dice"),""))||(!same($row.get("strength_share"),0)))||(!same($row.get("intelligence_share"),0)),
				},
				rp_words_20:{
					own:["moves.category","moves.move_type"],
					formula:(c,$row)=>[TABLES.types.cell($row.get("move_type"),"name"),TABLES.categories.cell($row.get("category"),"name")].filter(Boolean).join(" \u00b7 "),
				},
				rp_words_21:{
					own:["moves.dice","moves.hit_bonus","moves.pp_cost","moves.range","moves.rolls_to_hit","moves.stat_damage"],
					formula:(c,$row)=>[$row.get("rolls_to_hit")?(signed($row.get("hit_bonus"))+" to hit"):"",[$row.get("dice"),(!same($row.get("stat_damage"),0))?digits($row.get("stat_damage")):""].filter(Boolean).join(" + "),$row.get("range"),digits($row.get("pp_cost"))+" PP"].filter(Boolean).join(" \u00b7 "),
				},
				rp_when_22:{own:["moves.raises"],formula:(c,$row)=>truth($row.get("raises"))},
				rp_tint_23:{own:["moves.move_type"],formula:(c,$row)=>TABLES.types.cell($row.get("move_type"),"colour")},
			},
		},
		buffs:{
			label:"Buffs",
			ordered:true,
			fields:{
				name:{label:"Source",type:TEXT,default:""},
				raises:{label:"Stats",type:CHOICE,default:"strength",table:TABLES.stat_groups,flag:"rp_flag_raises"},
				percent:{label:"%",type:INTEGER,default:25,flag:"rp_flag_percent"},
				turns:{label:"Turns",type:INTEGER,default:4,min:0,flag:"rp_flag_turns"},
				counts:{
					reads:["buffs","buffs.name"],
					own:["buffs.name"],
					formula:(c,$row)=>same($row.get("name"),"")||same($row,nth(c.items("buffs").filter(($other)=>same(fieldOf($other,"name",""),$row.get("name"))),1,null)),
				},
				rp_when_96:{own:["buffs.counts"],formula:(c,$row)=>!$row.get("counts")},
			},
		},
	},
	actions:{
		use_ability:{
			label:"Show",
			list:"abilities",
			inputs:{},
			reads:["abilities","character_name","npc","type1","whisper_rolls"],
			own:["abilities.ability","abilities.effect","abilities.name","abilities.rank","abilities.use"],
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>otherwise(v.row.get("name"),()=>"Ability"),
				subtitle:(c,v)=>TABLES.ability_uses.cell(v.row.get("use"),"name")+" ability"+((compare(TABLES.ability_book.cell(v.row.get("ability"),"top_level"),1)>0)?(", level "+digits(lowest([v.row.get("rank"),TABLES.ability_book.cell(v.row.get("ability"),"top_level")]))+" of "+digits(TABLES.ability_book.cell(v.row.get("ability"),"top_level"))):""),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		change_form:{
			label:"Turn solid or fade",
			inputs:{},
			reads:["character_name","helpless","known_abilities","npc","pp","pp_max","pressured","tangible","track_pp","type1","whisper_rolls"],
			writes:["pp","tangible"],
			blanks:{price:0,cost:0},
			steps:(c,v,run)=>{
				if(!FUNCTIONS.has(c,"immaterial")){
					run.refuse("Only a Pok\u00e9mon with Immaterial can do this.");
				}
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				if(!c.get("tangible")){
					v.price=TABLES.ability_book.cell("immaterial","pp_cost");
					v.cost=c.get("track_pp")?multiply(v.price,c.get("pressured")?2:1):0;
					if((compare(v.cost,0)>0)&&(compare(c.get("pp"),v.cost)<0)){
						run.refuse("That needs "+digits(v.cost)+" PP"+(c.get("pressured")?" under Pressure":"")+", and you have "+digits(c.get("pp"))+".");
					}
					if(compare(v.cost,0)>0){
						run.set(c.top,"pp",subtract(c.get("pp"),v.cost));
					}
				}
				run.set(c.top,"tangible",!c.get("tangible"));
			},
			card:{
				title:(c,v)=>c.get("tangible")?"Tangible":"Intangible",
				subtitle:(c,v)=>"Immaterial",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"PP left",value:(c,v)=>digits(c.get("pp"))}],
			},
		},
		tick:{
			label:"Let a tick pass",
			inputs:{},
			reads:["belly","belly_max","character_name","hp","hp_max","hunger","known_abilities","npc","own_types","petrified","sleep","starving","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","hp","petrified","sleep"],
			steps:(c,v,run)=>{
				v.starved=c.get("starving")?10:0;
				v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
				v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
				v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
				run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
				v.taken=add(v.starved,v.weathered);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(8,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
			},
			card:{
				title:(c,v)=>"Let a tick pass",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":(c.get("starving")?"Starving!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Belly",value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),detail:(c,v)=>"\u2212"+digits(v.lost)},
					{label:"Starving",result:"starved",when:(c,v)=>compare(v.starved,0)>0,value:(c,v)=>digits(v.starved)},
					{
						label:"Weather",
						result:"weathered",
						when:(c,v)=>compare(v.weathered,0)>0,
						value:(c,v)=>digits(v.weathered),
						detail:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
					},
					{label:"HP",when:(c,v)=>compare(v.taken,0)>0,value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		travel:{
			label:"Travel an hour",
			inputs:{},
			reads:["belly","belly_max","character_name","hours_since_rest","hours_today","hp","hp_max","hunger","known_abilities","npc","own_types","petrified","sleep","starving","type1","weather","whisper_rolls","worn_gear"],
			writes:["belly","hours_since_rest","hours_today","hp","petrified","sleep"],
			steps:(c,v,run)=>{
				if(compare(c.get("hours_today"),14)>=0){
					run.refuse("After "+digits(14)+" hours of travel you need a long rest.");
				}
				if(compare(c.get("hours_since_rest"),6)>=0){
					run.refuse("After "+digits(6)+" hours of travel you need a rest.");
				}
				run.set(c.top,"hours_since_rest",add(c.get("hours_since_rest"),1));
				run.set(c.top,"hours_today",add(c.get("hours_today"),1));
				v.starved=c.get("starving")?10:0;
				v.sheltered=(c.get("own_types").map(($own)=>among($own,TABLES.weathers.cell(c.get("weather"),"spares"))).some(truth)||FUNCTIONS.has(c,TABLES.weathers.cell(c.get("weather"),"spared_by")))||c.get("worn_gear").map(($gear)=>TABLES.catalogue.cell($gear,"weatherproof")).some(truth);
				v.weathered=v.sheltered?0:TABLES.weathers.cell(c.get("weather"),"damage");
				v.lost=lowest([c.get("hunger"),highest([0,c.get("belly")])]);
				run.set(c.top,"belly",subtract(c.get("belly"),v.lost));
				v.taken=add(v.starved,v.weathered);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(14,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
				run.say(18,"Hour "+digits(c.get("hours_since_rest"))+" of "+digits(6)+" before a rest.");
			},
			card:{
				title:(c,v)=>"Travel an hour",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":(c.get("starving")?"Starving!":""),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Belly",value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),detail:(c,v)=>"\u2212"+digits(v.lost)},
					{label:"Starving",result:"starved",when:(c,v)=>compare(v.starved,0)>0,value:(c,v)=>digits(v.starved)},
					{
						label:"Weather",
						result:"weathered",
						when:(c,v)=>compare(v.weathered,0)>0,
						value:(c,v)=>digits(v.weathered),
						detail:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
					},
					{label:"HP",when:(c,v)=>compare(v.taken,0)>0,value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		short_rest:{
			label:"Short rest",
			inputs:{},
			reads:["character_name","hours_since_rest","hp","hp_max","ice_shield_spent","npc","pp","pp_max","type1","whisper_rolls"],
			writes:["hours_since_rest","hp","ice_shield_spent","pp"],
			steps:(c,v,run)=>{
				run.set(c.top,"hp",add(c.get("hp"),floor(multiply(c.get("hp_max"),divide(1,2)))));
				run.set(c.top,"pp",add(c.get("pp"),floor(multiply(c.get("pp_max"),divide(1,2)))));
				run.set(c.top,"hours_since_rest",0);
				run.set(c.top,"ice_shield_spent",false);
			},
			card:{
				title:(c,v)=>"Short rest",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max"))},
				],
			},
		},
		long_rest:{
			label:"Long rest",
			inputs:{},
			reads:["bleed","blur","buffs","burn","character_name","dodging","fear","flinch","focused","freeze","hours_since_rest","hours_today","hp","hp_max","ice_shield_spent","npc","paralysis","petrified","poison","pp","pp_max","prone","rage","seized","sleep","stun","type1","whisper_rolls"],
			writes:["bleed","blur","buffs","burn","dodging","fear","flinch","focused","freeze","hours_since_rest","hours_today","hp","ice_shield_spent","paralysis","petrified","poison","pp","prone","rage","seized","sleep","stun"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns"],
			steps:(c,v,run)=>{
				v.cured=TABLES.conditions.ids;
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"prone",false);
				run.set(c.top,"dodging",false);
				run.set(c.top,"focused",false);
				run.set(c.top,"ice_shield_spent",false);
				for(const $buff of c.items("buffs")){
					run.remove($buff);
				}
				run.set(c.top,"hp",c.get("hp_max"));
				run.set(c.top,"pp",c.get("pp_max"));
				run.set(c.top,"hours_since_rest",0);
				run.set(c.top,"hours_today",0);
			},
			card:{
				title:(c,v)=>"Long rest",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max"))},
				],
			},
		},
		level_up:{
			label:"Level up",
			inputs:{},
			reads:["character_name","constitution","constitution_growth","dexterity","dexterity_growth","free_points","hp_max","intelligence","intelligence_growth","level","npc","strength","strength_growth","type1","whisper_rolls","wisdom","wisdom_growth"],
			writes:["constitution","dexterity","intelligence","level","strength","wisdom"],
			steps:(c,v,run)=>{
				v.grown=TABLES.stats.ids.map(($stat)=>add(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),0),fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),0)));
				run.set(c.top,"level",add(c.get("level"),1));
				for(const $stat of TABLES.stats.ids){
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),nth(v.grown,TABLES.stats.ids.indexOf($stat)+1,0));
				}
				if(compare(c.get("free_points"),0)>0){
					run.say(5,"Spend your free points with the +1 buttons on the Build tab, or save them.");
				}
			},
			card:{
				title:(c,v)=>"Level up",
				banner:(c,v)=>"Level "+digits(c.get("level"))+"!",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Strength",value:(c,v)=>digits(c.get("strength")),detail:(c,v)=>signed(c.get("strength_growth"))},
					{label:"Intelligence",value:(c,v)=>digits(c.get("intelligence")),detail:(c,v)=>signed(c.get("intelligence_growth"))},
					{label:"Constitution",value:(c,v)=>digits(c.get("constitution")),detail:(c,v)=>signed(c.get("constitution_growth"))},
					{label:"Wisdom",value:(c,v)=>digits(c.get("wisdom")),detail:(c,v)=>signed(c.get("wisdom_growth"))},
					{label:"Dexterity",value:(c,v)=>digits(c.get("dexterity")),detail:(c,v)=>signed(c.get("dexterity_growth"))},
					{label:"Maximum HP",value:(c,v)=>digits(c.get("hp_max"))},
					{label:"Free points",value:(c,v)=>digits(c.get("free_points"))},
				],
			},
		},
		raise_strength:{
			label:"Raise Strength",
			inputs:{},
			reads:["character_name","constitution","dexterity","free_points","intelligence","level","npc","stat_cap","strength","type1","whisper_rolls","wisdom"],
			writes:["strength"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="strength";
				if(compare(c.get("free_points"),1)<0){
					run.refuse("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.refuse(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				run.set(c.top,"strength",add(c.get("strength"),1));
			},
			card:{
				title:(c,v)=>"Raise Strength",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_intelligence:{
			label:"Raise Intelligence",
			inputs:{},
			reads:["character_name","constitution","dexterity","free_points","intelligence","level","npc","stat_cap","strength","type1","whisper_rolls","wisdom"],
			writes:["intelligence"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="intelligence";
				if(compare(c.get("free_points"),1)<0){
					run.refuse("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.refuse(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				run.set(c.top,"intelligence",add(c.get("intelligence"),1));
			},
			card:{
				title:(c,v)=>"Raise Intelligence",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_constitution:{
			label:"Raise Constitution",
			inputs:{},
			reads:["character_name","constitution","dexterity","free_points","intelligence","level","npc","stat_cap","strength","type1","whisper_rolls","wisdom"],
			writes:["constitution"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="constitution";
				if(compare(c.get("free_points"),1)<0){
					run.refuse("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.refuse(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				run.set(c.top,"constitution",add(c.get("constitution"),1));
			},
			card:{
				title:(c,v)=>"Raise Constitution",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_wisdom:{
			label:"Raise Wisdom",
			inputs:{},
			reads:["character_name","constitution","dexterity","free_points","intelligence","level","npc","stat_cap","strength","type1","whisper_rolls","wisdom"],
			writes:["wisdom"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="wisdom";
				if(compare(c.get("free_points"),1)<0){
					run.refuse("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.refuse(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				run.set(c.top,"wisdom",add(c.get("wisdom"),1));
			},
			card:{
				title:(c,v)=>"Raise Wisdom",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		raise_dexterity:{
			label:"Raise Dexterity",
			inputs:{},
			reads:["character_name","constitution","dexterity","free_points","intelligence","level","npc","stat_cap","strength","type1","whisper_rolls","wisdom"],
			writes:["dexterity"],
			isQuiet:true,
			steps:(c,v,run)=>{
				v.stat="dexterity";
				if(compare(c.get("free_points"),1)<0){
					run.refuse("You have no free points left.");
				}
				if(compare(FUNCTIONS.base_stat(c,v.stat),c.get("stat_cap"))>=0){
					run.refuse(TABLES.stats.cell(v.stat,"name")+" cannot pass "+digits(c.get("stat_cap"))+" at level "+digits(c.get("level"))+".");
				}
				run.set(c.top,"dexterity",add(c.get("dexterity"),1));
			},
			card:{
				title:(c,v)=>"Raise Dexterity",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		evolve:{
			label:"Evolve",
			inputs:{
				into:{
					label:"Evolve into",
					among:(c,v)=>TABLES.pokedex.cell(c.get("species"),"evolves_to"),
					type:CHOICE,
					default:"",
					table:TABLES.pokedex,
					optional:true,
					title:"name",
				},
			},
			reads:["character_name","constitution_evolution","dexterity_evolution","hp_max","intelligence_evolution","items","items.count","items.item","npc","own_types","species","strength_evolution","type1","whisper_rolls","wisdom_evolution"],
			writes:["constitution_evolution","dexterity_evolution","intelligence_evolution","items.count","species","strength_evolution","wisdom_evolution"],
			picks:["species"],
			steps:(c,v,run)=>{
				if(!truth(c.get("species"))){
					run.refuse("Choose a species first.");
				}
				if(!truth(v.into)){
					run.refuse(TABLES.pokedex.cell(c.get("species"),"name")+" does not evolve.");
				}
				v.former=c.get("species");
				v.shard=nth(c.items("items").filter(($thing)=>same(fieldOf($thing,"item",""),"feral_shard")&&(compare(fieldOf($thing,"count",0),0)>0)),1,null);
				if((!c.get("npc"))&&(!truth(v.shard))){
					run.refuse("A civilised Pok\u00e9mon needs a Feral Shard in its bag to evolve.");
				}
				if(!c.get("npc")){
					run.set(v.shard,"count",subtract(fieldOf(v.shard,"count",0),1));
				}
				run.set(c.top,"species",v.into);
				for(const $stat of TABLES.stats.ids){
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),add(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_evolution","intelligence_evolution","constitution_evolution","wisdom_evolution","dexterity_evolution"]),0),2));
				}
				run.say(13,"Every stat rises by "+digits(2)+". Agree any other new moves and abilities with the GM.");
			},
			card:{
				title:(c,v)=>TABLES.pokedex.cell(v.former,"name")+" evolves",
				banner:(c,v)=>TABLES.pokedex.cell(c.get("species"),"name")+"!",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Types",value:(c,v)=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", ")},
					{label:"Maximum HP",value:(c,v)=>digits(c.get("hp_max"))},
				],
			},
		},
		initiative:{
			label:"Initiative",
			inputs:{},
			reads:["ac","character_name","ice_shield_spent","npc","type1","whisper_rolls"],
			writes:["ice_shield_spent"],
			blanks:{"initiative.natural":0,"initiative.faces":[],"initiative.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("initiative",()=>add(run.dice(1,20,""),c.get("ac")));
				run.set(c.top,"ice_shield_spent",false);
			},
			card:{
				title:(c,v)=>"Initiative",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Initiative",result:"initiative",value:(c,v)=>digits(v.initiative),isTracked:true}],
				dice:{initiative:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)}},
			},
		},
		take_damage:{
			label:"Take damage",
			inputs:{
				amount:{label:"Amount",type:INTEGER,default:0,min:0,stored:"take_damage_amount"},
				type:{label:"Type",type:CHOICE,default:"",table:TABLES.types,optional:true,stored:"take_damage_type"},
				category:{label:"Category",type:CHOICE,default:"physical",table:TABLES["the options of category"],stored:"take_damage_category"},
				multi_hit:{label:"Multi-hit move",type:BOOLEAN,default:false,stored:"take_damage_multi_hit"},
			},
			reads:["bleed","character_name","defence_first","defense","dodging","gear_resists","hp","hp_max","ice_shield_spent","intangible","known_abilities","npc","own_types","petrified","sleep","special_defense","true_immunities","whisper_rolls"],
			writes:["dodging","hp","ice_shield_spent","petrified","sleep"],
			steps:(c,v,run)=>{
				v.multiplier=same(v.category,"pure")?1:FUNCTIONS.damage_factor(c,v.type);
				v.bleeding=(c.get("bleed")&&same(v.category,"physical"))?2:1;
				v.blocked=same(v.category,"pure")?0:(same(v.category,"physical")?c.get("defense"):c.get("special_defense"));
				v.taken=highest([0,c.get("defence_first")?floor(multiply(multiply(subtract(v.amount,v.blocked),v.multiplier),v.bleeding)):subtract(floor(multiply(multiply(v.amount,v.multiplier),v.bleeding)),v.blocked)]);
				v.factors=FUNCTIONS.times(c,v.multiplier,"matchup")+FUNCTIONS.times(c,v.bleeding,"Bleed");
				v.working=same(v.category,"pure")?"pure damage":(c.get("defence_first")?("("+digits(v.amount)+" \u2212 "+digits(v.blocked)+" defence)"+v.factors):(digits(v.amount)+v.factors+" \u2212 "+digits(v.blocked)+" defence"));
				if(c.get("intangible")&&same(v.category,"physical")){
					run.say(7,"Immaterial: the blow passes through you.");
					v.taken=0;
				}
				if((((compare(v.taken,0)>0)&&v.multi_hit)&&FUNCTIONS.has(c,"steel_skin"))&&(compare(v.taken,divide(multiply(c.get("hp_max"),TABLES.ability_book.cell("steel_skin","threshold_percent")),100))<0)){
					run.say(10,"Steel Skin turns aside "+digits(v.taken)+" damage.");
					v.taken=0;
				}
				if((((compare(v.taken,0)>0)&&FUNCTIONS.has(c,"ice_shield"))&&(!c.get("ice_shield_spent")))&&(!same(v.type,"psychic"))){
					run.say(13,"Ice Shield shatters, and stops "+digits(v.taken)+" damage.");
					v.taken=0;
					run.set(c.top,"ice_shield_spent",true);
				}
				run.set(c.top,"dodging",false);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(19,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
			},
			card:{
				title:(c,v)=>"Take damage",
				subtitle:(c,v)=>digits(v.amount)+" "+[TABLES["the options of category"].cell(v.category,"name"),TABLES.types.cell(v.type,"name")].filter(Boolean).join(" "),
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":((compare(v.multiplier,1)>0)?"Super effective!":((compare(v.multiplier,1)<0)?"Resisted":"")),
				colour:(c,v)=>TABLES.types.cell(v.type,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Taken",result:"taken",value:(c,v)=>digits(v.taken),detail:(c,v)=>v.working},
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
			},
		},
		dash:{
			label:"Dash",
			inputs:{},
			reads:["character_name","helpless","npc","prone","speed","type1","whisper_rolls"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("prone")){
					run.refuse("You must stand up first.");
				}
				v.squares=multiply(2,c.get("speed"));
			},
			card:{
				title:(c,v)=>"Dash",
				text:(c,v)=>TABLES.special_actions.cell("dash","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Squares",result:"squares",value:(c,v)=>digits(v.squares)}],
			},
		},
		dodge:{
			label:"Dodge",
			inputs:{},
			reads:["ac","character_name","dodging","helpless","npc","type1","whisper_rolls"],
			writes:["dodging"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"dodging",true);
			},
			card:{
				title:(c,v)=>"Dodge",
				text:(c,v)=>TABLES.special_actions.cell("dodge","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"AC",value:(c,v)=>digits(c.get("ac"))}],
			},
		},
		focus:{
			label:"Focus",
			inputs:{},
			reads:["character_name","focus_turns","focused","helpless","npc","physical_accuracy","special_accuracy","type1","whisper_rolls"],
			writes:["focus_turns","focused"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				run.set(c.top,"focused",true);
				run.set(c.top,"focus_turns",2);
			},
			card:{
				title:(c,v)=>"Focus",
				text:(c,v)=>TABLES.special_actions.cell("focus","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Physical accuracy",value:(c,v)=>digits(c.get("physical_accuracy"))},
					{label:"Special accuracy",value:(c,v)=>digits(c.get("special_accuracy"))},
				],
			},
		},
		wait:{
			label:"Wait",
			inputs:{},
			reads:["character_name","helpless","npc","type1","whisper_rolls"],
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
			},
			card:{
				title:(c,v)=>"Wait",
				text:(c,v)=>TABLES.special_actions.cell("wait","effect"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		afflict:{
			label:"Apply condition",
			inputs:{
				condition:{label:"Condition",type:CHOICE,default:"burn",table:TABLES.conditions,stored:"afflict_condition"},
				amount:{label:"Damage a turn",type:INTEGER,default:0,min:0,stored:"afflict_amount"},
			},
			reads:["bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","character_name","fear","fear_turns","flinch","flinch_turns","freeze","known_abilities","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","stun","stun_turns","whisper_rolls"],
			writes:["bleed","bleed_turns","blur","blur_turns","burn","burn_damage","burn_turns","fear","fear_turns","flinch","flinch_turns","freeze","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","sleep","stun","stun_turns"],
			steps:(c,v,run)=>{
				if(same(v.condition,"poison")&&FUNCTIONS.has(c,"purple_blood")){
					run.refuse("Purple Blood makes you immune to Poison.");
				}
				run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),true);
				run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
				if(same(v.condition,"burn")){
					run.set(c.top,"burn_damage",v.amount);
				}
				if(same(v.condition,"poison")){
					run.set(c.top,"poison_damage",v.amount);
				}
			},
			card:{
				title:(c,v)=>TABLES.conditions.cell(v.condition,"name"),
				text:(c,v)=>TABLES.conditions.cell(v.condition,"effect"),
				colour:(c,v)=>TABLES.conditions.cell(v.condition,"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"Turns",
						when:(c,v)=>compare(TABLES.conditions.cell(v.condition,"turns"),0)>0,
						value:(c,v)=>digits(TABLES.conditions.cell(v.condition,"turns")),
					},
					{label:"Damage a turn",when:(c,v)=>among(v.condition,["burn","poison"]),value:(c,v)=>digits(v.amount)},
				],
			},
		},
		end_turn:{
			label:"End turn",
			inputs:{},
			reads:["ailments","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.turns","burn","burn_damage","burn_turns","character_name","fear","fear_turns","flinch","flinch_turns","focus_turns","focused","freeze","hp","hp_max","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","rage","rage_turns","seized","sleep","stun","stun_turns","type1","whisper_rolls"],
			writes:["bleed","bleed_turns","blur","blur_turns","buffs","buffs.turns","burn","burn_turns","fear","fear_turns","flinch","flinch_turns","focus_turns","focused","freeze","hp","paralysis","paralysis_turns","petrified","poison","poison_turns","rage","rage_turns","seized","sleep","stun","stun_turns"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns"],
			blanks:{
				thaw_roll:0,
				paralysis_roll:0,
				"thaw_roll.natural":0,
				"thaw_roll.faces":[],
				"thaw_roll.dropped":[],
				"paralysis_roll.natural":0,
				"paralysis_roll.faces":[],
				"paralysis_roll.dropped":[],
			},
			steps:(c,v,run)=>{
				v.before=c.get("ailments");
				v.burning=c.get("burn")?c.get("burn_damage"):0;
				v.poisoning=among("poison",c.get("ailments"))?c.get("poison_damage"):0;
				v.taken=add(v.burning,v.poisoning);
				if(compare(v.taken,0)>0){
					if(c.get("sleep")||c.get("petrified")){
						run.say(6,"The pain rouses you.");
					}
					run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
					run.set(c.top,"sleep",false);
					run.set(c.top,"petrified",false);
				}
				for(const $timed of TABLES.conditions.ids.filter(($timed)=>compare(TABLES.conditions.cell($timed,"turns"),0)>0)){
					run.set(c.top,memberFor($timed,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),subtract(fieldOf(c,memberFor($timed,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),0),1));
					run.set(c.top,memberFor($timed,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),fieldOf(c,memberFor($timed,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false)&&(compare(fieldOf(c,memberFor($timed,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),0),0)>0));
				}
				run.set(c.top,"focus_turns",subtract(c.get("focus_turns"),1));
				run.set(c.top,"focused",c.get("focused")&&(compare(c.get("focus_turns"),0)>0));
				run.set(c.top,"seized",false);
				for(const $buff of c.items("buffs")){
					run.set($buff,"turns",subtract(fieldOf($buff,"turns",0),1));
					if(compare(fieldOf($buff,"turns",0),0)<=0){
						run.say(19,otherwise(fieldOf($buff,"name",""),()=>"A buff")+" wears off.");
						run.remove($buff);
					}
				}
				for(const $ended of v.before.filter(($ended)=>!among($ended,c.get("ailments")))){
					run.say(22,TABLES.conditions.cell($ended,"name")+" ends.");
				}
				if(c.get("freeze")){
					run.roll("thaw_roll",()=>run.dice(1,6,""));
					run.set(c.top,"freeze",compare(v.thaw_roll,6)<0);
					run.say(26,c.get("freeze")?"You stay frozen.":"You thaw.");
				}
				if(c.get("paralysis")){
					run.roll("paralysis_roll",()=>run.dice(1,4,""));
					run.set(c.top,"seized",same(v.paralysis_roll,1));
					run.say(30,c.get("seized")?"Paralysis takes your next turn.":"You can act next turn.");
				}
			},
			card:{
				title:(c,v)=>"End turn",
				banner:(c,v)=>(compare(c.get("hp"),0)<=0)?"Knocked out!":"",
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"Burn",result:"burning",when:(c,v)=>compare(v.burning,0)>0,value:(c,v)=>digits(v.burning)},
					{label:"Poison",result:"poisoning",when:(c,v)=>compare(v.poisoning,0)>0,value:(c,v)=>digits(v.poisoning)},
					{label:"Thaw roll",result:"thaw_roll",value:(c,v)=>digits(v.thaw_roll)},
					{label:"Paralysis roll",result:"paralysis_roll",value:(c,v)=>digits(v.paralysis_roll)},
					{label:"HP",value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max"))},
				],
				dice:{
					paralysis_roll:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					thaw_roll:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		make_wild:{
			label:"Make wild Pok\u00e9mon",
			inputs:{},
			reads:["ac","belly","belly_max","bleed","blur","buffs","burn","character_name","constitution","constitution_growth","dexterity","dexterity_growth","dodging","fear","flinch","focused","freeze","hp","hp_max","ice_shield_spent","intelligence","intelligence_growth","level","npc","own_types","paralysis","petrified","poison","pp","pp_max","prone","rage","seized","sleep","species","strength","strength_growth","stun","type1","type2","whisper_rolls","wisdom","wisdom_growth"],
			writes:["belly","bleed","blur","buffs","burn","constitution","constitution_growth","dexterity","dexterity_growth","dodging","fear","flinch","focused","freeze","hp","ice_shield_spent","intelligence","intelligence_growth","npc","paralysis","petrified","poison","pp","prone","rage","seized","sleep","strength","strength_growth","stun","wisdom","wisdom_growth"],
			saves:["buffs.name","buffs.percent","buffs.raises","buffs.turns"],
			blanks:{"weakest.natural":0,"weakest.faces":[],"weakest.dropped":[],"second_weakest.natural":0,"second_weakest.faces":[],"second_weakest.dropped":[]},
			steps:(c,v,run)=>{
				if(!truth(c.get("own_types"))){
					run.refuse("Choose a species or a type first.");
				}
				run.roll("weakest",()=>run.dice(1,TABLES.stats.ids.length,""));
				run.roll("second_weakest",()=>run.dice(1,subtract(TABLES.stats.ids.length,1),""));
				v.others=TABLES.stats.ids.filter(($stat)=>!same((TABLES.stats.ids.indexOf($stat)+1),v.weakest));
				v.trained=v.others.filter(($stat)=>!same($stat,nth(v.others,floor(v.second_weakest),"")));
				run.set(c.top,"npc",true);
				for(const $stat of TABLES.stats.ids){
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),FUNCTIONS.type_growth(c,$stat));
					run.set(c.top,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength","intelligence","constitution","wisdom","dexterity"]),multiply(c.get("level"),add(fieldOf(c,memberFor($stat,["strength","intelligence","constitution","wisdom","dexterity"],["strength_growth","intelligence_growth","constitution_growth","wisdom_growth","dexterity_growth"]),0),among($stat,v.trained)?1:0)));
				}
				v.cured=TABLES.conditions.ids;
				for(const $mended of v.cured){
					run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false);
				}
				run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
				run.set(c.top,"prone",false);
				run.set(c.top,"dodging",false);
				run.set(c.top,"focused",false);
				run.set(c.top,"ice_shield_spent",false);
				for(const $buff of c.items("buffs")){
					run.remove($buff);
				}
				run.set(c.top,"belly",c.get("belly_max"));
				run.set(c.top,"hp",c.get("hp_max"));
				run.set(c.top,"pp",c.get("pp_max"));
			},
			card:{
				title:(c,v)=>"Wild "+otherwise(TABLES.pokedex.cell(c.get("species"),"name"),()=>c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join("/")),
				subtitle:(c,v)=>"Level "+digits(c.get("level"))+" "+c.get("own_types").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join("/"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"HP",value:(c,v)=>digits(c.get("hp"))},
					{label:"PP",value:(c,v)=>digits(c.get("pp"))},
					{label:"AC",value:(c,v)=>digits(c.get("ac"))},
					{label:"Strong in",result:"trained",value:(c,v)=>v.trained.map(($item)=>TABLES.stats.cell($item,"name")).filter(Boolean).join(", ")},
				],
				dice:{
					second_weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					weakest:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		roll_weather:{
			label:"Roll weather",
			inputs:{},
			reads:["character_name","npc","weather","whisper_rolls"],
			writes:["weather"],
			blanks:{"sky.natural":0,"sky.faces":[],"sky.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("sky",()=>run.dice(1,highest(TABLES.weathers.ids.map(($each)=>TABLES.weathers.cell($each,"up_to"))),""));
				run.set(c.top,"weather",nth(TABLES.weathers.ids.filter(($each)=>compare(v.sky,TABLES.weathers.cell($each,"up_to"))<=0),1,""));
			},
			card:{
				title:(c,v)=>TABLES.weathers.cell(c.get("weather"),"name"),
				subtitle:(c,v)=>"Weather",
				text:(c,v)=>TABLES.weathers.cell(c.get("weather"),"effect"),
				colour:(c,v)=>TABLES.weathers.cell(c.get("weather"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[{label:"Roll",result:"sky",value:(c,v)=>digits(v.sky)}],
				dice:{sky:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)}},
			},
		},
		roll_loot:{
			label:"Roll loot",
			inputs:{},
			reads:["character_name"],
			blanks:{"shelf.natural":0,"shelf.faces":[],"shelf.dropped":[],"pick.natural":0,"pick.faces":[],"pick.dropped":[]},
			steps:(c,v,run)=>{
				run.roll("shelf",()=>run.dice(1,highest(TABLES.item_kinds.ids.map(($each)=>TABLES.item_kinds.cell($each,"up_to"))),""));
				v.sort=nth(TABLES.item_kinds.ids.filter(($each)=>compare(v.shelf,TABLES.item_kinds.cell($each,"up_to"))<=0),1,"");
				v.stock=TABLES.catalogue.ids.filter(($each)=>same(TABLES.catalogue.cell($each,"kind"),v.sort));
				run.roll("pick",()=>run.dice(1,v.stock.length,""));
				v.loot=nth(v.stock,floor(v.pick),"");
			},
			card:{
				title:(c,v)=>TABLES.catalogue.cell(v.loot,"name"),
				subtitle:(c,v)=>"Loot: "+TABLES.item_kinds.cell(v.sort,"name"),
				text:(c,v)=>TABLES.catalogue.cell(v.loot,"effect"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.sort,"colour"),
				whisper:(c,v)=>true,
				lines:[],
				dice:{
					pick:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					shelf:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		undo:{
			label:"Undo",
			inputs:{},
			reads:["character_name","npc","type1","whisper_rolls"],
			writes:["abilities","abilities.ability","abilities.effect","abilities.name","abilities.rank","abilities.use","ac_bonus","accuracy_bonus","advantage","backpack","belly","belly_bonus","biped","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_damage","burn_turns","character_name","constitution","constitution_evolution","constitution_growth","constitution_training","defence_first","defense_bonus","description","dexterity","dexterity_evolution","dexterity_growth","dexterity_training","disadvantage","dodging","fear","fear_turns","flinch","flinch_turns","focus_turns","focused","freeze","hours_since_rest","hours_today","hp","hp_bonus","hp_per_constitution","ice_shield_spent","in_dungeon","intelligence","intelligence_evolution","intelligence_growth","intelligence_training","items","items.armour","items.count","items.dice","items.eaten","items.effect","items.equipped","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.name","items.resists","items.size","items.special_armour","items.strength_share","items.throw_accuracy","items.throw_type","items.variation","items.wear","level","money","moves","moves.category","moves.dice","moves.earns_stab","moves.effect","moves.hp_cost","moves.intelligence_share","moves.move","moves.move_accuracy","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.rolls_to_hit","moves.strength_share","moves.tier","moves.turns","notes","notes.note","notes.title","npc","paralysis","paralysis_turns","petrified","physical_accuracy_bonus","player","poison","poison_damage","poison_turns","pouch","pp","pp_bonus","pressure","prone","rage","rage_turns","seized","sleep","slots_bonus","special_accuracy_bonus","special_defense_bonus","species","speed_bonus","strength","strength_evolution","strength_growth","strength_training","stun","stun_turns","sunlight","tangible","target_marked","throw_range_bonus","track_pp","true_immunities","type1","type2","weather","whisper_rolls","wisdom","wisdom_evolution","wisdom_growth","wisdom_training"],
			adds:["abilities","buffs","items","moves","notes"],
			isForgotten:true,
			steps:(c,v,run)=>{
				undo(run);
			},
			card:{title:(c,v)=>"Undo",colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),lines:[]},
		},
		use_item:{
			label:"Use",
			list:"items",
			inputs:{},
			reads:["ailments","belly","belly_max","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_turns","character_name","fear","fear_turns","flinch","flinch_turns","freeze","helpless","hp","hp_max","in_dungeon","intangible","items","known_abilities","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","pressure","rage","rage_turns","seized","sleep","stun","stun_turns","weather","whisper_rolls"],
			own:["items.count","items.eaten","items.effect","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.name","items.variation"],
			writes:["belly","bleed","bleed_turns","blur","blur_turns","buffs.percent","buffs.raises","buffs.turns","burn","burn_turns","fear","fear_turns","flinch","flinch_turns","freeze","hp","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","rage","rage_turns","seized","sleep","stun","stun_turns","weather"],
			writesOwn:["items.count","items.eaten"],
			adds:["buffs","items"],
			blanks:{hp_before:0,pp_before:0,cured:[],taken:0,condition:"",source:"",raised:"",by:0,lasting:0,same:null,hp_change:0,pp_change:0},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))&&((compare(c.get("hp"),0)<=0)?same(v.row.get("item"),"reviver_seed"):c.get("ailments").map(($each)=>among($each,TABLES.catalogue.cell(v.row.get("item"),"cures"))).some(truth))){
					run.say(1,"A teammate gives it to you.");
				}else{
					if(truth(c.get("helpless"))){
						run.refuse("You are "+c.get("helpless")+", and cannot act.");
					}
				}
				if(c.get("intangible")){
					run.refuse("You are intangible, and cannot handle items.");
				}
				if(compare(v.row.get("count"),1)<0){
					run.refuse("You have no "+otherwise(v.row.get("name"),()=>"such item")+" left.");
				}
				if(TABLES.item_kinds.cell(v.row.get("kind"),"wearable")){
					run.refuse(otherwise(v.row.get("name"),()=>"This")+" works by being equipped.");
				}
				if(same(v.row.get("kind"),"throwable")){
					run.refuse(otherwise(v.row.get("name"),()=>"This")+" works by being thrown.");
				}
				if(same(v.row.get("item"),"feral_shard")){
					run.refuse("Press Evolve, on the Build tab, to use a Feral Shard.");
				}
				if(same(v.row.get("kind"),"orb")&&(!c.get("in_dungeon"))){
					run.refuse("Wonder Orbs work only inside a dungeon.");
				}
				if(same(v.row.get("kind"),"orb")&&c.get("pressure")){
					run.say(17,"Pressure may weaken this orb or stop it; the GM decides.");
				}
				v.bite=highest([0,subtract(v.row.get("filling"),v.row.get("eaten"))]);
				if(compare(v.bite,0)>0){
					run.set(c.top,"belly",add(c.get("belly"),v.bite));
				}
				if(!same(v.row.get("kind"),"utility")){
					v.hp_before=c.get("hp");
					v.pp_before=c.get("pp");
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					if(compare(v.row.get("heals_hp"),0)>0){
						run.set(c.top,"hp",add(c.get("hp"),v.row.get("heals_hp")));
					}
					if(compare(v.row.get("heals_pp"),0)>0){
						run.set(c.top,"pp",add(c.get("pp"),v.row.get("heals_pp")));
					}
					for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.row.get("item"),"cures")))){
						run.say(31,TABLES.conditions.cell($ended,"name")+" ends.");
					}
					v.cured=TABLES.catalogue.cell(v.row.get("item"),"cures");
					for(const $mended of v.cured){
						run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false);
					}
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					if(compare(TABLES.catalogue.cell(v.row.get("item"),"harm"),0)>0){
						if(FUNCTIONS.has(c,"purple_blood")){
							run.say(38,"Purple Blood shrugs off the toxin.");
						}else{
							v.taken=TABLES.catalogue.cell(v.row.get("item"),"harm");
							if(compare(v.taken,0)>0){
								if(c.get("sleep")||c.get("petrified")){
									run.say(42,"The pain rouses you.");
								}
								run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
								run.set(c.top,"sleep",false);
								run.set(c.top,"petrified",false);
							}
						}
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"inflicts"))&&(!(same(TABLES.catalogue.cell(v.row.get("item"),"inflicts"),"poison")&&FUNCTIONS.has(c,"purple_blood")))){
						v.condition=TABLES.catalogue.cell(v.row.get("item"),"inflicts");
						run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),true);
						run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
						if(same(v.condition,"poison")){
							run.set(c.top,"poison_damage",TABLES.catalogue.cell(v.row.get("item"),"harm"));
						}
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"raises"))){
						v.source=otherwise(v.row.get("name"),()=>"Item");
						v.raised=TABLES.catalogue.cell(v.row.get("item"),"raises");
						v.by=TABLES.catalogue.cell(v.row.get("item"),"percent");
						v.lasting=TABLES.catalogue.cell(v.row.get("item"),"turns");
						v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
						if(!truth(v.same)){
							v.same=run.add("buffs",{name:v.source});
						}
						run.set(v.same,"raises",v.raised);
						run.set(v.same,"percent",floor(v.by));
						run.set(v.same,"turns",floor(v.lasting));
						run.say(63,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))){
						run.set(c.top,"weather",TABLES.catalogue.cell(v.row.get("item"),"weather"));
					}
					v.hp_change=subtract(c.get("hp"),v.hp_before);
					v.pp_change=subtract(c.get("pp"),v.pp_before);
				}
			},
			card:{
				title:(c,v)=>[same(v.row.get("kind"),"orb")?TABLES.orb_variations.cell(v.row.get("variation"),"name"):"",otherwise(v.row.get("name"),()=>"Item")].filter(Boolean).join(" "),
				subtitle:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"name"),
				text:(c,v)=>[v.row.get("effect"),same(v.row.get("kind"),"orb")?TABLES.orb_variations.cell(v.row.get("variation"),"effect"):""].filter(Boolean).join(" "),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"HP",
						when:(c,v)=>!same(v.hp_change,0),
						value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),
						detail:(c,v)=>signed(v.hp_change),
					},
					{
						label:"PP",
						when:(c,v)=>!same(v.pp_change,0),
						value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),
						detail:(c,v)=>signed(v.pp_change),
					},
					{
						label:"Belly",
						when:(c,v)=>compare(v.bite,0)>0,
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(v.bite),
					},
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("eaten"),0)>0)?("one of them with "+digits(subtract(v.row.get("filling"),v.row.get("eaten")))+" Belly to go"):"",
					},
				],
			},
		},
		eat:{
			label:"Eat part",
			list:"items",
			inputs:{points:{label:"Belly to eat (0 for as much as fits)",type:NUMBER,default:0,min:0}},
			reads:["ailments","belly","belly_max","bleed","bleed_turns","blur","blur_turns","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","burn_turns","character_name","fear","fear_turns","flinch","flinch_turns","freeze","helpless","hp","hp_max","intangible","items","known_abilities","npc","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","pp_max","rage","rage_turns","seized","sleep","stun","stun_turns","weather","whisper_rolls"],
			own:["items.count","items.eaten","items.filling","items.heals_hp","items.heals_pp","items.item","items.kind","items.name"],
			writes:["belly","bleed","bleed_turns","blur","blur_turns","buffs.percent","buffs.raises","buffs.turns","burn","burn_turns","fear","fear_turns","flinch","flinch_turns","freeze","hp","paralysis","paralysis_turns","petrified","poison","poison_damage","poison_turns","pp","rage","rage_turns","seized","sleep","stun","stun_turns","weather"],
			writesOwn:["items.count","items.eaten"],
			adds:["buffs","items"],
			blanks:{hp_before:0,pp_before:0,cured:[],taken:0,condition:"",source:"",raised:"",by:0,lasting:0,same:null,hp_change:0,pp_change:0},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("intangible")){
					run.refuse("You are intangible, and cannot handle items.");
				}
				if(compare(v.row.get("count"),1)<0){
					run.refuse("You have no "+otherwise(v.row.get("name"),()=>"such item")+" left.");
				}
				if(compare(v.row.get("filling"),0)<=0){
					run.refuse(otherwise(v.row.get("name"),()=>"This")+" is not food.");
				}
				if(compare(c.get("belly"),c.get("belly_max"))>=0){
					run.refuse("You are full.");
				}
				v.bite=highest([0,lowest([otherwise(v.points,()=>v.row.get("filling")),subtract(v.row.get("filling"),v.row.get("eaten")),subtract(c.get("belly_max"),c.get("belly"))])]);
				run.set(c.top,"belly",add(c.get("belly"),v.bite));
				run.set(v.row,"eaten",add(v.row.get("eaten"),v.bite));
				if(compare(v.row.get("eaten"),v.row.get("filling"))>=0){
					v.hp_before=c.get("hp");
					v.pp_before=c.get("pp");
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					if(compare(v.row.get("heals_hp"),0)>0){
						run.set(c.top,"hp",add(c.get("hp"),v.row.get("heals_hp")));
					}
					if(compare(v.row.get("heals_pp"),0)>0){
						run.set(c.top,"pp",add(c.get("pp"),v.row.get("heals_pp")));
					}
					for(const $ended of c.get("ailments").filter(($ended)=>among($ended,TABLES.catalogue.cell(v.row.get("item"),"cures")))){
						run.say(23,TABLES.conditions.cell($ended,"name")+" ends.");
					}
					v.cured=TABLES.catalogue.cell(v.row.get("item"),"cures");
					for(const $mended of v.cured){
						run.set(c.top,memberFor($mended,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),false);
					}
					run.set(c.top,"seized",c.get("seized")&&c.get("paralysis"));
					if(compare(TABLES.catalogue.cell(v.row.get("item"),"harm"),0)>0){
						if(FUNCTIONS.has(c,"purple_blood")){
							run.say(30,"Purple Blood shrugs off the toxin.");
						}else{
							v.taken=TABLES.catalogue.cell(v.row.get("item"),"harm");
							if(compare(v.taken,0)>0){
								if(c.get("sleep")||c.get("petrified")){
									run.say(34,"The pain rouses you.");
								}
								run.set(c.top,"hp",subtract(c.get("hp"),v.taken));
								run.set(c.top,"sleep",false);
								run.set(c.top,"petrified",false);
							}
						}
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"inflicts"))&&(!(same(TABLES.catalogue.cell(v.row.get("item"),"inflicts"),"poison")&&FUNCTIONS.has(c,"purple_blood")))){
						v.condition=TABLES.catalogue.cell(v.row.get("item"),"inflicts");
						run.set(c.top,memberFor(v.condition,["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"],["burn","freeze","paralysis","stun","petrified","poison","bleed","fear","rage","blur","sleep","flinch"]),true);
						run.set(c.top,memberFor(v.condition,["burn","paralysis","stun","poison","bleed","fear","rage","blur","flinch"],["burn_turns","paralysis_turns","stun_turns","poison_turns","bleed_turns","fear_turns","rage_turns","blur_turns","flinch_turns"]),TABLES.conditions.cell(v.condition,"turns"));
						if(same(v.condition,"poison")){
							run.set(c.top,"poison_damage",TABLES.catalogue.cell(v.row.get("item"),"harm"));
						}
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"raises"))){
						v.source=otherwise(v.row.get("name"),()=>"Item");
						v.raised=TABLES.catalogue.cell(v.row.get("item"),"raises");
						v.by=TABLES.catalogue.cell(v.row.get("item"),"percent");
						v.lasting=TABLES.catalogue.cell(v.row.get("item"),"turns");
						v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
						if(!truth(v.same)){
							v.same=run.add("buffs",{name:v.source});
						}
						run.set(v.same,"raises",v.raised);
						run.set(v.same,"percent",floor(v.by));
						run.set(v.same,"turns",floor(v.lasting));
						run.say(55,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
					}
					if(truth(TABLES.catalogue.cell(v.row.get("item"),"weather"))){
						run.set(c.top,"weather",TABLES.catalogue.cell(v.row.get("item"),"weather"));
					}
					v.hp_change=subtract(c.get("hp"),v.hp_before);
					v.pp_change=subtract(c.get("pp"),v.pp_before);
				}
			},
			card:{
				title:(c,v)=>"Eat "+otherwise(v.row.get("name"),()=>"food"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{
						label:"HP",
						when:(c,v)=>!same(v.hp_change,0),
						value:(c,v)=>digits(c.get("hp"))+" / "+digits(c.get("hp_max")),
						detail:(c,v)=>signed(v.hp_change),
					},
					{
						label:"PP",
						when:(c,v)=>!same(v.pp_change,0),
						value:(c,v)=>digits(c.get("pp"))+" / "+digits(c.get("pp_max")),
						detail:(c,v)=>signed(v.pp_change),
					},
					{
						label:"Belly",
						when:(c,v)=>compare(v.bite,0)>0,
						value:(c,v)=>digits(c.get("belly"))+" / "+digits(c.get("belly_max")),
						detail:(c,v)=>signed(v.bite),
					},
					{
						label:"Left",
						value:(c,v)=>digits(v.row.get("count")),
						detail:(c,v)=>(compare(v.row.get("eaten"),0)>0)?("one of them with "+digits(subtract(v.row.get("filling"),v.row.get("eaten")))+" Belly to go"):"",
					},
				],
			},
		},
		use_move:{
			label:"Use",
			list:"moves",
			inputs:{},
			reads:["advantage","biped","blur","buffs","buffs.name","buffs.percent","buffs.raises","buffs.turns","burn","character_name","disadvantage","effective_strength","flinch","guts_factor","helpless","hp","hp_max","knockback","moves","npc","own_types","pp","pp_max","pressured","prone","target_marked","track_pp","weather","whisper_rolls"],
			own:["moves.category","moves.damaging","moves.dice","moves.earns_stab","moves.effect","moves.hit_bonus","moves.hp_cost","moves.move","moves.move_type","moves.name","moves.percent","moves.pp_cost","moves.raises","moves.range","moves.rolls_to_hit","moves.stat_damage","moves.turns"],
			writes:["buffs.percent","buffs.raises","buffs.turns","hp","pp","prone"],
			adds:["buffs"],
			blanks:{
				bonus:0,
				to_hit:0,
				critical:false,
				fumble:false,
				damage_dice:0,
				share:0,
				boost:0,
				is_physical:false,
				burn_cut:0,
				critical_boost:0,
				damage:0,
				factors:"",
				side_damage:0,
				source:"",
				raised:"",
				by:0,
				lasting:0,
				same:null,
				"to_hit.natural":0,
				"to_hit.faces":[],
				"to_hit.dropped":[],
				"damage_dice.natural":0,
				"damage_dice.faces":[],
				"damage_dice.dropped":[],
				"side_damage.natural":0,
				"side_damage.faces":[],
				"side_damage.dropped":[],
			},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("flinch")){
					run.refuse("You flinched, and cannot use moves this turn.");
				}
				if(c.get("blur")&&same(v.row.get("category"),"special")){
					run.refuse("Blur stops you using special moves.");
				}
				if(compare(v.row.get("hp_cost"),c.get("hp"))>0){
					run.refuse("That needs "+digits(v.row.get("hp_cost"))+" HP, and you have "+digits(c.get("hp"))+".");
				}
				v.price=v.row.get("pp_cost");
				v.cost=c.get("track_pp")?multiply(v.price,c.get("pressured")?2:1):0;
				if((compare(v.cost,0)>0)&&(compare(c.get("pp"),v.cost)<0)){
					run.refuse("That needs "+digits(v.cost)+" PP"+(c.get("pressured")?" under Pressure":"")+", and you have "+digits(c.get("pp"))+".");
				}
				if(compare(v.cost,0)>0){
					run.set(c.top,"pp",subtract(c.get("pp"),v.cost));
				}
				if(compare(v.row.get("hp_cost"),0)>0){
					run.set(c.top,"hp",subtract(c.get("hp"),v.row.get("hp_cost")));
				}
				if(v.row.get("rolls_to_hit")){
					v.bonus=v.row.get("hit_bonus");
					run.roll("to_hit",()=>add(add(add(same(c.get("advantage"),c.get("disadvantage"))?run.dice(1,20,""):(c.get("advantage")?run.dice(2,20,"kh1"):run.dice(2,20,"kl1")),v.bonus),TABLES.weathers.cell(c.get("weather"),"accuracy")),c.get("target_marked")?TABLES.move_book.cell("commanding_order","mark"):0));
					v.critical=same(v["to_hit.natural"],20);
					v.fumble=same(v["to_hit.natural"],1);
					if(v.fumble&&c.get("biped")){
						run.set(c.top,"prone",true);
					}
				}
				if(v.row.get("damaging")){
					run.roll("damage_dice",()=>throwText(run,v.row.get("dice")));
					v.share=v.row.get("stat_damage");
					v.boost=(v.row.get("earns_stab")&&among(v.row.get("move_type"),c.get("own_types")))?divide(3,2):1;
					v.is_physical=same(v.row.get("category"),"physical");
					v.burn_cut=(c.get("burn")&&v.is_physical)?divide(1,2):1;
					v.critical_boost=v.critical?2:1;
					v.damage=v.fumble?0:highest([0,floor(multiply(multiply(multiply(multiply(add(v.damage_dice,v.share),v.boost),v.critical_boost),v.burn_cut),c.get("guts_factor")))]);
					v.factors=(FUNCTIONS.times(c,v.critical_boost,"critical")+FUNCTIONS.times(c,v.burn_cut,"Burn"))+FUNCTIONS.times(c,c.get("guts_factor"),"Guts");
					if(compare(c.get("knockback"),0)>0){
						run.say(33,"Heavy Punches: a smaller target is pushed "+digits(c.get("knockback"))+" square"+((compare(c.get("knockback"),1)>0)?"s":"")+". A collision deals "+digits(multiply(c.get("effective_strength"),TABLES.ability_book.cell("heavy_punches","collision_share")))+" to both.");
					}
				}
				if(truth(TABLES.move_book.cell(v.row.get("move"),"side_dice"))){
					run.roll("side_damage",()=>throwText(run,TABLES.move_book.cell(v.row.get("move"),"side_dice")));
				}
				if(compare(TABLES.move_book.cell(v.row.get("move"),"side_factor"),0)>0){
					v.side_damage=floor(multiply(v.damage,TABLES.move_book.cell(v.row.get("move"),"side_factor")));
				}
				if(truth(v.row.get("raises"))){
					v.source=otherwise(v.row.get("name"),()=>"Move");
					v.raised=v.row.get("raises");
					v.by=v.row.get("percent");
					v.lasting=v.row.get("turns");
					v.same=nth(c.items("buffs").filter(($buff)=>same(fieldOf($buff,"name",""),v.source)),1,null);
					if(!truth(v.same)){
						v.same=run.add("buffs",{name:v.source});
					}
					run.set(v.same,"raises",v.raised);
					run.set(v.same,"percent",floor(v.by));
					run.set(v.same,"turns",floor(v.lasting));
					run.say(49,TABLES.stat_groups.cell(v.raised,"name")+" "+signed(v.by)+"% for "+digits(v.lasting)+" turns.");
				}
			},
			card:{
				title:(c,v)=>otherwise(v.row.get("name"),()=>"Move"),
				subtitle:(c,v)=>[TABLES.types.cell(v.row.get("move_type"),"name"),TABLES.categories.cell(v.row.get("category"),"name"),v.row.get("range")].filter(Boolean).join(" \u00b7 "),
				banner:(c,v)=>v.critical?"Critical hit!":((!v.fumble)?"":(c.get("biped")?"Fumble! You fall prone":"Fumble!")),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("move_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				tone:(c,v)=>v.critical?"critical":(v.fumble?"failure":""),
				lines:[
					{
						label:"To hit",
						result:"to_hit",
						value:(c,v)=>digits(v.to_hit),
						detail:(c,v)=>"rolled "+digits(v["to_hit.natural"])+(same(c.get("advantage"),c.get("disadvantage"))?"":(c.get("advantage")?" with advantage":" with disadvantage"))+", "+signed(subtract(v.to_hit,v["to_hit.natural"])),
					},
					{
						label:"Damage",
						result:"damage",
						value:(c,v)=>digits(v.damage),
						detail:(c,v)=>v.fumble?"a natural 1 misses":FUNCTIONS.damage_working(c,v.damage_dice,v.share,FUNCTIONS.times(c,v.boost,"STAB")+v.factors),
					},
					{label:"Dealt",when:(c,v)=>truth(TABLES.move_book.cell(v.row.get("move"),"dealt")),value:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"dealt")},
					{label:"Or",result:"side_damage",value:(c,v)=>digits(v.side_damage),detail:(c,v)=>TABLES.move_book.cell(v.row.get("move"),"side")},
					{label:"PP left",when:(c,v)=>compare(v.cost,0)>0,value:(c,v)=>digits(c.get("pp"))},
				],
				dice:{
					damage_dice:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					side_damage:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					to_hit:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		throw:{
			label:"Throw",
			list:"items",
			inputs:{},
			reads:["advantage","biped","burn","character_name","disadvantage","effective_strength","guts_factor","helpless","intangible","items","npc","physical_accuracy","prone","target_marked","throw_factor","throw_range","weather","whisper_rolls"],
			own:["items.count","items.dice","items.eaten","items.effect","items.item","items.name","items.strength_share","items.throw_accuracy","items.throw_type","items.wear"],
			writes:["prone"],
			writesOwn:["items.count","items.eaten"],
			adds:["items"],
			blanks:{
				durability:0,
				"to_hit.natural":0,
				"to_hit.faces":[],
				"to_hit.dropped":[],
				"damage_dice.natural":0,
				"damage_dice.faces":[],
				"damage_dice.dropped":[],
				"durability.natural":0,
				"durability.faces":[],
				"durability.dropped":[],
			},
			steps:(c,v,run)=>{
				if(truth(c.get("helpless"))){
					run.refuse("You are "+c.get("helpless")+", and cannot act.");
				}
				if(c.get("intangible")){
					run.refuse("You are intangible, and cannot handle items.");
				}
				if(compare(v.row.get("count"),1)<0){
					run.refuse("You have no "+otherwise(v.row.get("name"),()=>"such item")+" left.");
				}
				v.bonus=add(c.get("physical_accuracy"),v.row.get("throw_accuracy"));
				run.roll("to_hit",()=>add(add(add(same(c.get("advantage"),c.get("disadvantage"))?run.dice(1,20,""):(c.get("advantage")?run.dice(2,20,"kh1"):run.dice(2,20,"kl1")),v.bonus),TABLES.weathers.cell(c.get("weather"),"accuracy")),c.get("target_marked")?TABLES.move_book.cell("commanding_order","mark"):0));
				v.critical=same(v["to_hit.natural"],20);
				v.fumble=same(v["to_hit.natural"],1);
				if(v.fumble&&c.get("biped")){
					run.set(c.top,"prone",true);
				}
				run.roll("damage_dice",()=>throwText(run,v.row.get("dice")));
				v.share=multiply(v.row.get("strength_share"),c.get("effective_strength"));
				v.boost=c.get("throw_factor");
				v.is_physical=true;
				v.burn_cut=(c.get("burn")&&v.is_physical)?divide(1,2):1;
				v.critical_boost=v.critical?2:1;
				v.damage=v.fumble?0:highest([0,floor(multiply(multiply(multiply(multiply(add(v.damage_dice,v.share),v.boost),v.critical_boost),v.burn_cut),c.get("guts_factor")))]);
				v.factors=(FUNCTIONS.times(c,v.critical_boost,"critical")+FUNCTIONS.times(c,v.burn_cut,"Burn"))+FUNCTIONS.times(c,c.get("guts_factor"),"Guts");
				if(same(v.row.get("wear"),"durable")){
					run.roll("durability",()=>run.dice(1,100,""));
				}
				if(same(v.row.get("wear"),"breaks")||(compare(v.durability,50)>0)){
					run.set(v.row,"count",subtract(v.row.get("count"),1));
					run.set(v.row,"eaten",0);
					run.say(25,"It is gone; you have "+digits(v.row.get("count"))+" left.");
				}else{
					run.say(26,same(v.row.get("wear"),"returning")?"It returns to you.":"It is still whole: pick it up afterwards.");
				}
			},
			card:{
				title:(c,v)=>"Throw "+otherwise(v.row.get("name"),()=>"item"),
				subtitle:(c,v)=>[TABLES.types.cell(v.row.get("throw_type"),"name"),"Physical",digits(c.get("throw_range"))+" squares",TABLES.catalogue.cell(v.row.get("item"),"arc")?"Arc":""].filter(Boolean).join(" \u00b7 "),
				banner:(c,v)=>v.critical?"Critical hit!":((!v.fumble)?"":(c.get("biped")?"Fumble! You fall prone":"Fumble!")),
				text:(c,v)=>v.row.get("effect"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("throw_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				tone:(c,v)=>v.critical?"critical":(v.fumble?"failure":""),
				lines:[
					{
						label:"To hit",
						result:"to_hit",
						value:(c,v)=>digits(v.to_hit),
						detail:(c,v)=>"rolled "+digits(v["to_hit.natural"])+(same(c.get("advantage"),c.get("disadvantage"))?"":(c.get("advantage")?" with advantage":" with disadvantage"))+", "+signed(subtract(v.to_hit,v["to_hit.natural"])),
					},
					{
						label:"Damage",
						result:"damage",
						when:(c,v)=>(!same(v.row.get("dice"),""))||(!same(v.row.get("strength_share"),0)),
						value:(c,v)=>digits(v.damage),
						detail:(c,v)=>v.fumble?"a natural 1 misses":FUNCTIONS.damage_working(c,v.damage_dice,v.share,FUNCTIONS.times(c,v.boost,"Throw Master")+v.factors),
					},
				],
				dice:{
					damage_dice:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					durability:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
					to_hit:{good:(c,v,$face,$sides)=>same($sides,20)&&same($face,20),bad:(c,v,$face,$sides)=>same($sides,20)&&same($face,1)},
				},
			},
		},
		rp_show_moves:{
			label:"Moves",
			list:"moves",
			inputs:{},
			reads:["character_name","moves","npc","whisper_rolls"],
			own:["moves.category","moves.dice","moves.effect","moves.hit_bonus","moves.move_type","moves.name","moves.pp_cost","moves.range","moves.rolls_to_hit","moves.stat_damage"],
			isForgotten:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Moves",
				text:(c,v)=>[[TABLES.types.cell(v.row.get("move_type"),"name"),TABLES.categories.cell(v.row.get("category"),"name")].filter(Boolean).join(" \u00b7 "),[v.row.get("rolls_to_hit")?(signed(v.row.get("hit_bonus"))+" to hit"):"",[v.row.get("dice"),(!same(v.row.get("stat_damage"),0))?digits(v.row.get("stat_damage")):""].filter(Boolean).join(" + "),v.row.get("range"),digits(v.row.get("pp_cost"))+" PP"].filter(Boolean).join(" \u00b7 "),v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(v.row.get("move_type"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		rp_show_abilities:{
			label:"Abilities",
			list:"abilities",
			inputs:{},
			reads:["abilities","character_name","npc","type1","whisper_rolls"],
			own:["abilities.ability","abilities.effect","abilities.name","abilities.rank","abilities.use"],
			isForgotten:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Abilities",
				text:(c,v)=>[TABLES.ability_uses.cell(v.row.get("use"),"name")+(((compare(TABLES.ability_book.cell(v.row.get("ability"),"top_level"),1)>0)||(compare(v.row.get("rank"),1)>0))?(" \u00b7 level "+digits(v.row.get("rank"))):""),(truth(v.row.get("ability"))&&(compare(v.row.get("rank"),TABLES.ability_book.cell(v.row.get("ability"),"top_level"))>0))?("The top level is "+digits(TABLES.ability_book.cell(v.row.get("ability"),"top_level"))+"."):"",v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
		rp_show_items:{
			label:"Items",
			list:"items",
			inputs:{},
			reads:["character_name","items","npc","whisper_rolls"],
			own:["items.count","items.eaten","items.effect","items.equipped","items.filling","items.item","items.kind","items.name"],
			isForgotten:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("name"),
				subtitle:(c,v)=>"Items",
				text:(c,v)=>[(compare(v.row.get("eaten"),0)>0)?(digits(subtract(v.row.get("filling"),v.row.get("eaten")))+" Belly left in one."):v.row.get("effect"),v.row.get("effect")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[
					{label:"From the book",value:(c,v)=>TABLES.catalogue.cell(v.row.get("item"),"name")},
					{label:"Count",value:(c,v)=>digits(v.row.get("count"))},
					{label:"Equipped",when:(c,v)=>TABLES.item_kinds.cell(v.row.get("kind"),"wearable"),value:(c,v)=>v.row.get("equipped")?"yes":""},
				],
			},
		},
		rp_show_notes:{
			label:"Notes",
			list:"notes",
			inputs:{},
			reads:["character_name","notes","npc","type1","whisper_rolls"],
			own:["notes.note","notes.title"],
			isForgotten:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("title"),
				subtitle:(c,v)=>"Notes",
				text:(c,v)=>[v.row.get("note")].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(c.get("type1"),"colour"),
				whisper:(c,v)=>c.get("npc")||c.get("whisper_rolls"),
				lines:[],
			},
		},
	},
	diceNames:diceNames("ability_slots training_factor throw_factor guts_factor knockback swim_speed fly_speed hunger hours_since_rest hours_today level money free_points stat_cap focus_turns throw_range throw_range_bonus burn_damage poison_damage burn_turns paralysis_turns stun_turns poison_turns bleed_turns fear_turns rage_turns blur_turns flinch_turns hp hp_max pp pp_max belly belly_max defense special_defense evasion ac accuracy physical_accuracy special_accuracy speed hp_bonus pp_bonus belly_bonus defense_bonus special_defense_bonus ac_bonus accuracy_bonus physical_accuracy_bonus special_accuracy_bonus speed_bonus slots slots_bonus pouch_used slots_used gear_defense gear_special_defense gear_ac gear_accuracy gear_speed strength intelligence constitution wisdom dexterity strength_growth intelligence_growth constitution_growth wisdom_growth dexterity_growth strength_evolution intelligence_evolution constitution_evolution wisdom_evolution dexterity_evolution strength_training intelligence_training constitution_training wisdom_training dexterity_training strength_total intelligence_total constitution_total wisdom_total dexterity_total effective_strength effective_intelligence effective_constitution effective_wisdom effective_dexterity hp_per_constitution"),
	remember:remember,
	systems:[{identity:"Pok\u00e9dex",name:"Pok\u00e9dex",version:"1.0",isLibrary:true},{identity:"PMD Instinct",name:"PMD Instinct",version:"1.1"}],
	migrate:migrate,
	migrations:[
		{
			ids:["sheet_1_0"],
			system:1,
			old:{
				lvl:{type:INTEGER,default:1,seen:"1"},
				type:{type:TEXT,default:""},
				type2:{type:TEXT,default:"",seen:""},
				str:{type:INTEGER,default:1,seen:"1"},
				strmod:{type:NUMBER,default:100,seen:"100"},
				strgrowth:{type:TEXT,default:""},
				int:{type:INTEGER,default:1,seen:"1"},
				intmod:{type:NUMBER,default:100,seen:"100"},
				intgrowth:{type:TEXT,default:""},
				con:{type:INTEGER,default:1,seen:"1"},
				conmod:{type:NUMBER,default:100,seen:"100"},
				congrowth:{type:TEXT,default:""},
				wis:{type:INTEGER,default:1,seen:"1"},
				wismod:{type:NUMBER,default:100,seen:"100"},
				wisgrowth:{type:TEXT,default:""},
				dex:{type:INTEGER,default:1,seen:"1"},
				dexmod:{type:NUMBER,default:100,seen:"100"},
				dexgrowth:{type:TEXT,default:""},
				fpgrowth:{type:TEXT,default:""},
				chp:{type:NUMBER,default:14,seen:"14"},
				cpp:{type:NUMBER,default:0},
				alig:{type:TEXT,default:""},
				pname:{type:TEXT,default:""},
				poke:{type:INTEGER,default:0},
				size:{type:INTEGER,default:4,seen:"4"},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.bag=nth(TABLES.backpacks.ids,highest([1,TABLES.backpacks.ids.filter(($each)=>(compare(0,TABLES.backpacks.cell($each,"slots"))<0)&&(compare(TABLES.backpacks.cell($each,"slots"),v.old_size)<=0)).length]),"");
				v.modifiers=[(!same(v.old_strmod,100))?("Str "+digits(v.old_strmod)+"%"):"",(!same(v.old_intmod,100))?("Int "+digits(v.old_intmod)+"%"):"",(!same(v.old_conmod,100))?("Con "+digits(v.old_conmod)+"%"):"",(!same(v.old_wismod,100))?("Wis "+digits(v.old_wismod)+"%"):"",(!same(v.old_dexmod,100))?("Dex "+digits(v.old_dexmod)+"%"):""].filter(Boolean).join(", ");
				v.growths=[truth(v.old_strgrowth)?("Str "+v.old_strgrowth):"",truth(v.old_intgrowth)?("Int "+v.old_intgrowth):"",truth(v.old_congrowth)?("Con "+v.old_congrowth):"",truth(v.old_wisgrowth)?("Wis "+v.old_wisgrowth):"",truth(v.old_dexgrowth)?("Dex "+v.old_dexgrowth):"",truth(v.old_fpgrowth)?("free points "+v.old_fpgrowth):""].filter(Boolean).join(", ");
				v.odd_types=[v.old_type,v.old_type2].filter(($spelt)=>!truth(FUNCTIONS.type_called(c,$spelt))).filter(Boolean).join(", ");
				v.leftovers=[truth(v.old_alig)?("alignment "+v.old_alig):"",truth(v.modifiers)?("stat modifiers "+v.modifiers):"",truth(v.growths)?("growth "+v.growths):"",truth(v.odd_types)?("type "+v.odd_types):""].filter(Boolean).join("; ");
				run.set(c.top,"level",v.old_lvl);
				run.set(c.top,"type1",FUNCTIONS.type_called(c,v.old_type));
				run.set(c.top,"type2",FUNCTIONS.type_called(c,v.old_type2));
				run.set(c.top,"strength",v.old_str);
				run.set(c.top,"intelligence",v.old_int);
				run.set(c.top,"constitution",v.old_con);
				run.set(c.top,"wisdom",v.old_wis);
				run.set(c.top,"dexterity",v.old_dex);
				run.set(c.top,"hp",v.old_chp);
				run.set(c.top,"pp",v.old_cpp);
				run.set(c.top,"player",v.old_pname);
				run.set(c.top,"money",v.old_poke);
				run.set(c.top,"backpack",v.bag);
				run.set(c.top,"slots_bonus",subtract(v.old_size,TABLES.backpacks.cell(v.bag,"slots")));
				run.set(c.top,"description",FUNCTIONS.with_leftovers(c,c.get("description"),v.leftovers));
				run.say(20,"This character was brought over from the Instinct 1.0 sheet. Please review its points on the Build tab, and its current HP and PP, since 1.1 works out their maximums differently. What has no meaning in 1.1, such as stat modifiers, is in the description on the Notes tab.");
			},
		},
		{
			ids:["lesser_moves_1_0"],
			system:1,
			from:"pamoves10",
			old:{
				movename:{type:TEXT,default:""},
				moveppcost:{type:INTEGER,default:0},
				movedamage:{type:NUMBER,default:0},
				moveaccuraccy:{type:TEXT,default:""},
				movetype:{type:TEXT,default:""},
				moveattr:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr:{type:TEXT,default:""},
				dabmovepower:{type:NUMBER,default:0},
				movedesc:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="lesser";
				v.called=v.old_movename;
				v.price=v.old_moveppcost;
				v.power=v.old_movedamage;
				v.chance=v.old_moveaccuraccy;
				v.sort=v.old_movetype;
				v.stat=v.old_moveattr;
				v.stat2=v.old_dabmoveattr;
				v.power2=v.old_dabmovepower;
				v.words=v.old_movedesc;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["minor_moves_1_0"],
			system:1,
			from:"pamoves11",
			old:{
				movename2:{type:TEXT,default:""},
				moveppcost2:{type:INTEGER,default:0},
				movedamage2:{type:NUMBER,default:0},
				moveaccuraccy2:{type:TEXT,default:""},
				movetype2:{type:TEXT,default:""},
				moveattr2:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr2:{type:TEXT,default:""},
				dabmovepower2:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="minor";
				v.called=v.old_movename2;
				v.price=v.old_moveppcost2;
				v.power=v.old_movedamage2;
				v.chance=v.old_moveaccuraccy2;
				v.sort=v.old_movetype2;
				v.stat=v.old_moveattr2;
				v.stat2=v.old_dabmoveattr2;
				v.power2=v.old_dabmovepower2;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["normal_moves_1_0"],
			system:1,
			from:"pamoves12",
			old:{
				movename3:{type:TEXT,default:""},
				moveppcost3:{type:INTEGER,default:0},
				movedamage3:{type:NUMBER,default:0},
				moveaccuraccy3:{type:TEXT,default:""},
				movetype3:{type:TEXT,default:""},
				moveattr3:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr3:{type:TEXT,default:""},
				dabmovepower3:{type:NUMBER,default:0},
				movedesc3:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="normal";
				v.called=v.old_movename3;
				v.price=v.old_moveppcost3;
				v.power=v.old_movedamage3;
				v.chance=v.old_moveaccuraccy3;
				v.sort=v.old_movetype3;
				v.stat=v.old_moveattr3;
				v.stat2=v.old_dabmoveattr3;
				v.power2=v.old_dabmovepower3;
				v.words=v.old_movedesc3;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["major_moves_1_0"],
			system:1,
			from:"pamoves12",
			old:{
				movename4:{type:TEXT,default:""},
				moveppcost4:{type:INTEGER,default:0},
				movedamage4:{type:NUMBER,default:0},
				moveaccuraccy4:{type:TEXT,default:""},
				movetype4:{type:TEXT,default:""},
				moveattr4:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr4:{type:TEXT,default:""},
				dabmovepower4:{type:NUMBER,default:0},
				movedesc4:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="major";
				v.called=v.old_movename4;
				v.price=v.old_moveppcost4;
				v.power=v.old_movedamage4;
				v.chance=v.old_moveaccuraccy4;
				v.sort=v.old_movetype4;
				v.stat=v.old_moveattr4;
				v.stat2=v.old_dabmoveattr4;
				v.power2=v.old_dabmovepower4;
				v.words=v.old_movedesc4;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["greater_moves_1_0"],
			system:1,
			from:"pamoves15",
			old:{
				movename5:{type:TEXT,default:""},
				moveppcost5:{type:INTEGER,default:0},
				movedamage5:{type:NUMBER,default:0},
				moveaccuraccy5:{type:TEXT,default:""},
				movetype5:{type:TEXT,default:""},
				moveattr5:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr5:{type:TEXT,default:""},
				dabmovepower5:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="greater";
				v.called=v.old_movename5;
				v.price=v.old_moveppcost5;
				v.power=v.old_movedamage5;
				v.chance=v.old_moveaccuraccy5;
				v.sort=v.old_movetype5;
				v.stat=v.old_moveattr5;
				v.stat2=v.old_dabmoveattr5;
				v.power2=v.old_dabmovepower5;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["unique_moves_1_0"],
			system:1,
			from:"pamoves16",
			old:{
				movename2:{type:TEXT,default:""},
				moveppcost6:{type:INTEGER,default:0},
				movedamage6:{type:NUMBER,default:0},
				moveaccuraccy6:{type:TEXT,default:""},
				movetype6:{type:TEXT,default:""},
				moveattr6:{type:TEXT,default:"@{tstr}",seen:"@{tstr}"},
				dabmoveattr6:{type:TEXT,default:""},
				dabmovepower6:{type:NUMBER,default:0},
				movedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.old_tier="unique";
				v.called=v.old_movename2;
				v.price=v.old_moveppcost6;
				v.power=v.old_movedamage6;
				v.chance=v.old_moveaccuraccy6;
				v.sort=v.old_movetype6;
				v.stat=v.old_moveattr6;
				v.stat2=v.old_dabmoveattr6;
				v.power2=v.old_dabmovepower6;
				v.words=v.old_movedesc2;
				run.add("moves",{
					name:v.called,
					tier:v.old_tier,
					move_type:FUNCTIONS.type_called(c,v.sort),
					category:same(v.stat,"@{tint}")?"special":"physical",
					pp_cost:floor(v.price),
					strength_share:FUNCTIONS.old_share(c,"@{tstr}",v.stat,v.power,v.stat2,v.power2),
					intelligence_share:FUNCTIONS.old_share(c,"@{tint}",v.stat,v.power,v.stat2,v.power2),
					effect:FUNCTIONS.old_move_words(c,v.words,v.chance,FUNCTIONS.old_share(c,"@{tdex}",v.stat,v.power,v.stat2,v.power2),v.sort),
				});
				run.say(11,"Give each old move its dice and its accuracy, which 1.1 needs.");
			},
		},
		{
			ids:["items_1_0"],
			system:1,
			from:"pamoves16",
			old:{itemname:{type:TEXT,default:""},itemeffect:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("items",{
					item:nth(TABLES.catalogue.ids.filter(($each)=>same(TABLES.catalogue.cell($each,"name"),v.old_itemname)),1,""),
					name:v.old_itemname,
					effect:v.old_itemeffect,
				});
			},
		},
		{
			ids:["abilities_1_1_0"],
			system:1,
			from:"pamoves1",
			old:{
				pamovename1:{type:TEXT,default:""},
				pamovetier1:{type:TEXT,default:""},
				pamoveclass1:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc1:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename1;
				v.rating=v.old_pamovetier1;
				v.manner=v.old_pamoveclass1;
				v.words=v.old_pamovedesc1;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["abilities_2_1_0"],
			system:1,
			from:"pamoves2",
			old:{
				pamovename2:{type:TEXT,default:""},
				pamovetier2:{type:TEXT,default:""},
				pamoveclass2:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc2:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename2;
				v.rating=v.old_pamovetier2;
				v.manner=v.old_pamoveclass2;
				v.words=v.old_pamovedesc2;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["abilities_3_1_0"],
			system:1,
			from:"pamoves3",
			old:{
				pamovename3:{type:TEXT,default:""},
				pamovetier3:{type:TEXT,default:""},
				pamoveclass3:{type:TEXT,default:"Active",seen:"Active"},
				pamovedesc3:{type:TEXT,default:""},
			},
			isMigration:true,
			steps:(c,v,run)=>{
				v.called=v.old_pamovename3;
				v.rating=v.old_pamovetier3;
				v.manner=v.old_pamoveclass3;
				v.words=v.old_pamovedesc3;
				run.add("abilities",{
					ability:nth(TABLES.ability_book.ids.filter(($each)=>same(TABLES.ability_book.cell($each,"name"),v.called)),1,""),
					name:v.called,
					use:same(v.manner,"Active")?"active":"passive",
					effect:FUNCTIONS.with_leftovers(c,v.words,v.rating),
				});
			},
		},
		{
			ids:["notes_1_1_0"],
			system:1,
			from:"pamoves7",
			old:{notename1:{type:TEXT,default:""},note1:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename1,note:v.old_note1});
			},
		},
		{
			ids:["notes_2_1_0"],
			system:1,
			from:"pamoves8",
			old:{notename2:{type:TEXT,default:""},note2:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename2,note:v.old_note2});
			},
		},
		{
			ids:["notes_3_1_0"],
			system:1,
			from:"pamoves9",
			old:{notename3:{type:TEXT,default:""},note3:{type:TEXT,default:""}},
			isMigration:true,
			steps:(c,v,run)=>{
				run.add("notes",{title:v.old_notename3,note:v.old_note3});
			},
		},
	],
	formerNames:{
		"":"alig chp con congrowth conmod cpp dex dexgrowth dexmod fpgrowth int intgrowth intmod lvl pname poke size str strgrowth strmod type type2 wis wisgrowth wismod",
		pamoves1:"pamoveclass1 pamovedesc1 pamovename1 pamovetier1",
		pamoves10:"dabmoveattr dabmovepower moveaccuraccy moveattr movedamage movedesc movename moveppcost movetype",
		pamoves11:"dabmoveattr2 dabmovepower2 moveaccuraccy2 moveattr2 movedamage2 movedesc2 movename2 moveppcost2 movetype2",
		pamoves12:"dabmoveattr3 dabmoveattr4 dabmovepower3 dabmovepower4 moveaccuraccy3 moveaccuraccy4 moveattr3 moveattr4 movedamage3 movedamage4 movedesc3 movedesc4 movename3 movename4 moveppcost3 moveppcost4 movetype3 movetype4",
		pamoves15:"dabmoveattr5 dabmovepower5 moveaccuraccy5 moveattr5 movedamage5 movedesc2 movename5 moveppcost5 movetype5",
		pamoves16:"dabmoveattr6 dabmovepower6 itemeffect itemname moveaccuraccy6 moveattr6 movedamage6 movedesc2 movename2 moveppcost6 movetype6",
		pamoves2:"pamoveclass2 pamovedesc2 pamovename2 pamovetier2",
		pamoves3:"pamoveclass3 pamovedesc3 pamovename3 pamovetier3",
		pamoves7:"note1 notename1",
		pamoves8:"note2 notename2",
		pamoves9:"note3 notename3",
	},
};
const SHEET={
	actions:{
		use_ability:{buttons:["use-ability"]},
		change_form:{buttons:["change-form"]},
		tick:{buttons:["tick"]},
		travel:{buttons:["travel"]},
		short_rest:{buttons:["short-rest"]},
		long_rest:{buttons:["long-rest"]},
		level_up:{buttons:["level-up"]},
		raise_strength:{buttons:["raise-strength"]},
		raise_intelligence:{buttons:["raise-intelligence"]},
		raise_constitution:{buttons:["raise-constitution"]},
		raise_wisdom:{buttons:["raise-wisdom"]},
		raise_dexterity:{buttons:["raise-dexterity"]},
		evolve:{buttons:["evolve"]},
		initiative:{buttons:["initiative"],macro:"rp_call_initiative"},
		take_damage:{buttons:["take-damage"]},
		dash:{buttons:["dash"]},
		dodge:{buttons:["dodge"]},
		focus:{buttons:["focus"]},
		wait:{buttons:["wait"]},
		afflict:{buttons:["afflict"]},
		end_turn:{buttons:["end-turn"],macro:"rp_call_end_turn",openRolls:{notes:[26,30],values:[2,3],details:[]}},
		make_wild:{buttons:["make-wild"],openRolls:{notes:[],values:[0,1,2,3],details:[]}},
		roll_weather:{buttons:["roll-weather"]},
		roll_loot:{buttons:["roll-loot"]},
		undo:{buttons:["undo"]},
		use_item:{buttons:["use-item"]},
		eat:{buttons:["eat"]},
		use_move:{buttons:["use-move"],macro:"rp_call_use_move"},
		throw:{buttons:["throw"]},
		rp_show_moves:{buttons:["rp-show-moves"]},
		rp_show_abilities:{buttons:["rp-show-abilities"]},
		rp_show_items:{buttons:["rp-show-items"]},
		rp_show_notes:{buttons:["rp-show-notes"]},
	},
	searches:[
		{listId:"",name:"species",box:"rp_find_species",title:"name",table:TABLES.pokedex},
		{listId:"items",name:"item",box:"rp_row_find_item",title:"name",table:TABLES.catalogue},
	],
};
watchActions();
watchSearches();
watchEdits();
})();
